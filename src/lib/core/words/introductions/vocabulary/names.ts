/**
 * Common names, in one spelling each. They are matched by sound, so they serve all three scripts. A
 * name needn't be here: these only settle doubts, as in dictation, which has no capitals or commas.
 */
export const GIVEN_NAMES = `aakash aaliyah aamir aanchal aarav aarohi aaron aarti aashish abbas abby
  abdul abdullah abhay abhinav abhishek abi abigail achal achyut ada adaeze adam adarsh adele adil
  aditi aditya adrian advait afzal agatha agnes ahmad ahmed aidan aiko aileen ailsa aisha ajay ajit
  ajmal akansha akash akbar akhil akram akshay alan alasdair alastair albert alec alex alexander
  alexis alf alfie alfred ali alice alicia alisha alison alistair aliyah alka alma alok alpa alpesh
  alvin aman amanda amandeep amar amara amarjit ambalal ambika amelia amina amir amisha amit amita
  amitabh amol amos amrita amy ana anamika anand anant ananya anders andre andrea andreas andrew
  andy angela angelica angus anik anika aniket anil anirudh anita anjali anju ankit ankita ankur
  anmol ann anna anne annette annie ansh antara anthony anton antonio anuj anup anupama anuradha
  anushka anwar aoife aparna apeksha apurva archana archie archit ariel arif arjun armaan arnab
  arnav arnold arpit arpita arshad arthur arti arun aruna arvind aryan asha ashish ashley ashok
  ashraf ashwin ashwini asif aslam asma astrid atul audrey aurora avinash avni ayaan ayan ayesha
  ayush babita bablu babu babulal badal bahadur bakul balaji balbir baldev balraj balu bansi barbara
  barkha barnaby barney barry basant beatrice becca becky bela belinda bella benedict benjamin
  bernard bernie bert beryl beth bethany betty bev beverley bhairavi bhanu bharat bhargav bharti
  bhaskar bhavesh bhavika bhavin bhavna bhavya bhola bhoomika bhumi bhupen bhupendra bhushan bianca
  bijal bina bindu bipin birju bobby bonnie boris bradley brenda brendan brett brian bridget brijesh
  brinda bronwyn bruce bruno bryan bunty caitlin caleb callum cameron camille candice cara carl
  carla carlos carmen caroline carys caspar cassie cathal catherine cathy cecilia celeste celia
  chaitali chaitanya chameli champa champak chanda chandan chandni chandra chandrika charlene
  charles charlie charlotte charu chen cheryl chetan chetna chhaya chiara chidi chinmay chintan
  chintu chirag chitra chloe chotu chris christian christine christopher ciara ciaran cindy claire
  clara clare claude claudia clifford clive colette colin colm connie connor conor conrad cormac
  courtney craig cynthia cyril daksha dale daljit damian damini damodar dan daniel danny daphne
  darcy darius darpan darren darshan darshana darshit dave david davina davy dayaram debbie deborah
  debra declan dee deepa deepak deepali deepika deirdre delia denis denise dennis derek des desmond
  devang devanshi devanshu deven devendra devika dexter dhanesh dhanraj dhara dharam dharini
  dharmesh dhaval dhiraj dhiren dhruv dhruvi dhwani diana diane diego digvijay dilip dilys dimitri
  dimple dinesh dinkar dipesh dipti disha divya divyesh diya dmitri dolly dolores dom dominic donald
  donna dora doreen doris dorothy doug dougal douglas duncan durga dushyant dylan eamon ed eddie
  eddy edith edna edward edwin effie eileen ekta elaine eleanor elena eleni eli elias elijah elise
  eliza elizabeth ella ellen ellie elliot elsie emeka emil emilia emily emma emmanuel enid enrique
  eoin eric erica erin ernest ernie esme esther ethan eugene eunice eva evan eve evelyn ewan fabian
  faisal faiz falguni farah farhan farida farooq farouk farzana fatima fatou felicity felix femi
  fenil fergal fergus fernando finn fiona firoz florence foram fran frances francesca francis
  francisco franco frankie fraser fred freddie freya frida gabby gabriel gabriela gagan gail
  gajendra ganesh ganga gareth garima gary gaurang gaurav gauri gautam gavin gayatri geeta
  geetanjali geetika gemma geoff geoffrey george georgia georgina gerald gerard gerry ghanshyam
  gilbert giles gillian gina gino giovanni girdhar giri girish gita giulia glenda gloria gokul golu
  gomti gopal gordon govardhan govind graeme graham greg gregor greta guddu gulab gulshan gunjan
  gunvant gurdeep gurmeet gurpreet gus gwen gwyneth hakim halima hamid hamish hamza hanif hank
  hannah hannes hans hansa hansraj harbhajan hardik hareesh harendra haresh hari harini harish
  harjit harold harpreet harriet harry harsh harsha harshad harshil harvey hasan hasmukh hassan
  hattie hayley hector heena heer heidi helen helena hema hemal hemang hemant hemlata henrietta
  henrik henry hetal hetvi hilary hilda hilde himani himanshu hina hiral hiren hiroshi hiten hitesh
  horace howard hridaya hugh hugo hussain huw iain ian ibrahim idris igor ila ilaben imani imogen
  imran ina inder inderjit indira indrajit indu ines ingrid iqbal irene irfan isaac isabel isabella
  isha ishaan ishita ishwar isla ismail ivan jackie jacob jacqueline jacqui jagan jagat jagdish
  jagruti jai jaideep jaimin jake jalpa jamal james jamie jamna jan janak janaki jane janet janice
  janvi jared jarvis jasbir jasleen jasmin jasmina jason jasper jaspreet jaswant jatin javed javier
  jay jaya jayant jayanti jaydeep jayendra jayesh jayshree jed jeevan jeff jen jenna jennifer jenny
  jeremiah jeremy jerome jerry jess jesse jessica jhanvi jigar jigisha jigna jignesh jill jim jimmy
  jinal jitendra jitu jivan jo joan joanna joanne joaquin jocelyn jodie jody joe joel joginder johan
  john johnny jon jonah jonas jonathan jordan jorge jose joseph josephine josh josie joyce juan
  juanita judith judy juhi jules julia julian julie juliet justin jyoti jyotsna kabir kai kailash
  kairav kajal kalpana kalpesh kalpit kalu kalyani kamal kamini kamla kamlesh kanchan kanika kanta
  kanti kanu kapil kapila karan karen karim karina karishma karl kartik karuna kashyap kasia kate
  katherine kathleen kathy katie katrina katy kaushal kaushalya kaushik kavish kavita kavya kay
  keira keisha keith kelly kelvin ken kenji kenneth kent kerry keshav ketan kevin keyur khalid
  khushbu khushi khyati kieran kim kinjal kinnari kiran kirit kirsty kirti kishan kishore kit kofi
  kokila komal krish krishna kristen kriti krupa kuldeep kuljit kumud kunal kunjal kuntal kurt kusum
  kwame kyle lachlan lajwanti lakshman lakshmi lalit lalita lalji lara larry lars lata latika laura
  lauren laurence laurie lavanya laxmi layla leah lee leela leena leila len lena leo leon leonard
  leroy lesley lewis liam linda lindsay lionel lisa liz lois lokesh lola lorenzo lorna lorraine
  lottie lou louis louise luca lucas lucia lucy luigi luis luke lydia lyle lynn lynne mabel madan
  madeleine madhav madhavi madhu madhuri maeve magan magda maggie magnus mahavir mahendra mahesh
  mahima mairead maitri malcolm malik malini malti mamta manan manav mandakini mandeep mandy mangal
  mangesh manish manisha manjeet manju manjula manohar manoj manpreet mansi manu manuel marcel
  marcia marco marcus marek margaret margo margot marguerite maria mariam marianne marie marilyn
  mario marion marisa marjorie marlon marnie marta martha martin marvin mary mateo matilda matt
  matthew maureen maurice mavis maxine maya mayank mayur mayuri meena meenakshi meenal meera meg
  megan megha mehul mei mel melanie melissa melvin mia michael michelle mick miguel mihika mihir
  mike mila milan millicent millie mina minal mintu miranda miriam mitali mitch mitesh mithun mo
  mohammed mohan mohini mohit mohsin moira molly mona monica monika monu morag moses mridula mukesh
  mukul munna murali muriel murray muskan mustafa myra nachiket nadia nadine nagesh nagma naina
  nainesh nalini naman namrata nancy nandan nandini nandita naomi narayan narendra naresh narmada
  nasir nasreen nat natalie natasha nathan nathaniel natu natwar naval naveen navin navjot nayana
  nazia ned neel neelam neelesh neelima neeraj neeta neha neil nell neville ngozi nia niamh nicholas
  nico nicola nicole nidhi nidhish nigel nihar niharika nikhil nikita nikolai nikunj nilesh nilima
  nilofar nimesh nimisha nimmi nina niraj nirali niranjan nirav nirmal nirmala nisha nishant nishi
  nishtha nitesh nitin nitya noah noel nora norma norman nupur nutan ola olaf olga oliver olivia
  ollie olu om omar ophelia orla oscar oskar otto owen pablo paddy padma palak pallavi paloma pam
  pamela pankaj paolo pappu parag param paras paresh parimal parmeet parth parul parvati parveen
  patricia patrick patsy paul paula pauline pawan payal pedro peggy percy pete peter petra phil
  philip philippa phoebe phyllis pierre pinal pinkesh pinky pintu piotr pippa piyush polly pooja
  poonam poorvi prabha prabhat prabhu prachi pradeep prafull pragna prakash pramod pranav pranay
  pranjal prasad prashant pratap prateek pratibha pratik pratima praveen preetam preeti prem prerna
  priscilla priti priya priyank priyanka puneet purnima purvi pushkar pushpa quentin rachana rachel
  rachit rachna radha radhe radhika rafa rafael raghav raghu raghuveer rahul raj rajan rajat rajeev
  rajendra rajesh rajiv rajkumar rajni rajnikant rajshree raju rakesh rakhi raksha ralph raman
  ramesh ramila ramnik ramona ramu ramya ranbir rani ranjan ranjit ranveer rashid rashmi rasik
  rasila ratan raunak raveena ravi ravindra raymond razia rebecca reema reena reg reggie rehan
  rehana rekha renee renu renuka revathi rhiannon rhona rhys ricardo richa richard rick ricky riddhi
  rimjhim rinkal rinku rishi rita ritesh ritika ritu riya robbie robert roberto robyn rod rodney
  roger rohan rohini rohit roisin roland rolf ron ronak ronald ronan ronnie rory rosa rosemary
  roshan roshni rosie ross rowan roxanne roy ruchi ruchika rudra rufus rukhsana rukmini rupa rupal
  rupali rupert rupesh russell ruth rutvi ryan saahil sabina sabrina sachin sadanand sadhana sadie
  sadiq sagar sahil sai sajid sakshi sal salim sally salma salman saloni salvatore sam samantha
  samar sameer sameera samir sampat samuel sana sandeep sandhya sandip sandra sangeeta sanjana
  sanjay sanjeev sanket santosh santoshi saoirse sapna sara sarah saraswati sargam sarika sarita
  sarla saroj sarvesh sasha satish satnam satyam saul saurabh savita savitri savji scott seamus sean
  sebastian seema sehar sejal selina sergei sergio seth shabana shabnam shaheen shahid shaila
  shailesh shakuntala shalini shalu shamim shane shankar shannon shantanu shanti sharad sharda
  sharmila sharon shashank shashi shaun shauna sheela sheetal shefali sheila shekhar shelley shikha
  shilpa shirin shirley shiv shivam shivani shobha shobhna shraddha shrey shreya shruti shubha
  shubham shweta shyam sian sid siddharth siddhi simon simone simran sinead siobhan sita smita
  smriti sneh sneha snehal sofia sohail sohan sol sonal sonali sonam sonia sonja sonu sonya sophie
  sridhar srinivas stacey stan stanley stefan stella stephanie stephen steve steven stewart stuart
  subhash subodh sudha sudhir suhani sujata sukhdev sukhwinder sulochana suman sumati sumit sumitra
  sunaina sundar sunil sunita suraiya suraj surbhi surekha surendra suresh surya susan sushant
  sushil sushila sushma susie suzanne sven svetlana swapna swara swati sylvia tabassum tabitha
  tamara tammy tanisha tanmay tanuja tanvi tanya tapan tara tariq tarun tatiana ted tej tejal tejas
  terence terry tess tessa thelma theo theresa thomas tilly tim timothy tina tobias toby todd tom
  tomas tommy tony toral tracey tracy trevor trish trisha tristan troy trudy trupti tulika tulsi
  tunde tushar twinkle tyler uday udit ujjwal uma umang umar umesh una upendra urmi urmila ursula
  urvashi urvi usha utkarsh utsav vaibhav vaidehi vaishali val valentina valerie vallabh vandana
  vanessa vani vanita varsha varun vasant vasu vasudha vatsal vedant veena venkatesh vera vernon
  veronica vibha vic vicky victor victoria vidhi vidya vijay vikas vikky vikram vikrant viktor vimal
  vimla vinay vince vincent vinesh vinita vinod violeta vipin vipul viraj virendra vishakha vishal
  vishnu viv vivek vivian vladimir vrinda walter wanda warren waseem wayne wei wendy wesley wilf
  wilfred william wilma winnie winston xavier yagnesh yamini yash yashoda yashvi yasmin yasmine
  yatin yogesh yogita yolanda yuki yuri yusuf yuvraj yvonne zach zahid zainab zak zara zarina zeel
  zeenat zeynep zoe zofia zoya zubair
  मोहम्मद आयशा જિજ્ઞેશ કૃણાલ કૃપા તૃપ્તિ જાગૃતિ`;

export const SURNAMES = `acharya adams adeyemi agarwal agrawal ahmed ahuja ali allen amin anand
  anderson andrews ansari apte arora awasthi babu baig bailey bajaj bajpai baker bakshi banerjee
  bansal barnes barot basu bates batra bedi bell bennett bhagat bhalla bhandari bhardwaj bhatia
  bhatnagar bhatt bhavsar bhosle bisht black bose brooks brown burns campbell carter chakraborty
  chambers chan chandel chandra chatterjee chaturvedi chaubey chaudhari chaudhary chauhan chavda
  chawla chhabra chokshi choksi chopra chowdhury clark clarke cohen collins cook cooper cox cummings
  curtis dalal daly das dave davies davis desai deshmukh deshpande devi dhawan dhillon dholakia
  dixit doshi dubey dutta dwivedi edwards ellis evans fernandes fisher fleming foster fox francis
  gadhvi gaikwad gajjar gandhi garcia garg ghosh gibbs gill gohil gokhale gonzalez goswami goyal
  gray green grewal grey griffiths gulati gupta gurjar hall handa harding harris harrison hawkins
  hayes hegde hernandez higgins hill holmes hopkins hughes hunt hussain iyengar iyer jackson jadeja
  jadhav jain jaiswal jaitley james jani jenkins jha jhaveri johnson jones joshi kadam kadia kakkar
  kamath kansara kapadia kapoor kashyap katiyar kaul kaur kelly khan khandelwal khanna khatri
  khurana kim king kohli kotak kothari kowalski krishnan kukreja kulkarni kumar kumari lakhani lal
  lee levy lewis li liu lloyd long lopez luthra macdonald madan mahajan maheshwari majmudar makwana
  malhotra malik mani mankad manning marshall martin martinez mathur matthews mcdonald mehra mehta
  menon mensah miller mills mirza mishra mistry mitchell mittal modhvadia modi moore morgan morris
  moss mukherjee mukherji munshi murphy murray murthy nadar naidu naik nair nanavati nanda narayan
  nayak negi nguyen nigam novak o'brien o'connor o'neill oberoi ojha okafor owens oza padhiyar pal
  palmer panchal pandey pandit pandya parekh parikh park parker parmar parsons patel pathak pathan
  patil patterson pawar perkins peters phillips pillai powell pradhan prajapati prasad price pujara
  puri purohit qureshi rabari raghavan rai rajput raman ramanathan rana rao rastogi rathod rathore
  raval rawat reddy reed rees reilly reynolds richards rizvi roberts robinson rodriguez rogers roy
  ruparel russell sabharwal sachdeva sahu saini sandhu sanghavi sanghvi sarkar saunders savani
  saxena scott sehgal sen sengar sethi shah shaikh sharma shaw sheth shetty shinde shrivastav
  shrivastava shukla siddiqui sidhu silva simmons simpson singh singhal sinha sisodia smith sodhi
  solanki sompura soni sood srivastava stevens stewart stone subramanian suri suthar syed talwar
  tanaka tandon taylor thaker thakkar thakor thakur thomas thompson tiwari tomar tripathi trivedi
  turner tyagi upadhyay vaghela vaidya varma vasa vasava vashisht venkatesan verma vohra vora vyas
  wadhwa wadia walker walters wang ward waters watkins watson watts webb wells west white williams
  wilson wong wood woods wright yadav yates young zala zaveri zhang
  पांडे दुबे राठौड़ कुरैशी सिद्दीकी अरोड़ा चोपड़ा नायर अय्यर મહેતા`;

/** Given names that are everyday words too, and so count only where a name would stand. */
export const WORD_NAMES = `jo roz amara amari teo jada neela kala will may april june august mark
  grace hope joy faith rose lily daisy ivy holly iris poppy heather hazel olive amber ruby pearl
  jade violet scarlet ginger sandy dawn summer autumn sky bill bob pat sue rob ray frank max miles
  penny nick jack drew chase dean guy grant art earl don sunny robin carol jean viral ram dev ben
  mala patience charity honey cliff rich buzz lance wade glen jasmine नीला हरी लाल माला पूजा आशा
  मोती सोना લીલા માળા પૂજા આશા`;
