/**
 * Common names, in one spelling each. They are matched by sound, so they serve all three scripts. A
 * name needn't be here: these only settle doubts, as in dictation, which has no capitals or commas.
 */
export const GIVEN_NAMES = `aakash aaliyah aarav aaron aarti abbas abby abdul abhay abhishek abi
  abigail achal ada adam adele adil aditi aditya adrian advait afzal agnes ahmed aidan aileen
  aisha ajay ajit akash akbar akhil akram akshay alan alastair albert alex alexander alfie ali
  alice alicia alisha alison alistair alka alma alok alpa aman amanda amar amara ambika amelia
  amina amir amit amita amitabh amol amrita amy ana anand anant ananya andre andrea andrew andy
  angela angus anik anil anirudh anita anjali anju ankit ankita anmol ann anna anne annie ansh
  antara anthony anuj anup anuradha anushka anwar aparna archana archie archit arif arjun armaan
  arnav arnold arpit arshad arthur arti arun aruna arvind aryan asha ashish ashley ashok ashwin
  ashwini asif aslam asma atul audrey avinash avni ayaan ayesha ayush babu badal balaji baldev
  balraj barbara barkha barney barry basant beatrice becky bela bella benjamin bernard beth
  bethany betty beverley bhanu bharat bharti bhaskar bhavesh bhavika bhavin bhavna bhumi bhupen
  bhupendra bianca bijal bina bipin bradley brenda brendan brian bridget brijesh bronwyn bruce
  bryan caitlin callum cameron camille cara carl carla carlos carmen caroline caspar catherine
  cathy cecilia celia champa chanda chandan chandra charles charlie charlotte charu chen cheryl
  chetan chetna chhaya chinmay chirag chitra chloe chris christine christopher cindy claire clara
  clive colin connor conor courtney craig cynthia daksha daljit damian damini dan daniel danny
  daphne darpan darren darshan darshana dave david davina debbie deborah debra declan deepa deepak
  deepika deirdre delia denise dennis derek desmond devang deven devendra devika dhanesh dhara
  dharmesh dhaval dhiraj dhiren dhruv diana diane diego dilip dimple dinesh dipti disha divya
  divyesh diya dmitri dominic donald donna dora doreen doris dorothy doug douglas duncan durga
  dylan ed eddie edith edna edward edwin eileen ekta elaine eleanor elena eleni eli elise eliza
  elizabeth ella ellen ellie elliot elsie emily emma enid enrique eric erin esme esther ethan
  eugene eva evan eve evelyn ewan faisal faiz falguni farah farhan farida farooq fatima felix
  fergus fernando finn fiona firoz florence frances francesca francis fred freddie freya gabriel
  gabriela gagan gail ganesh ganga gareth garima gary gaurang gaurav gauri gautam gavin gayatri
  geeta geetanjali gemma geoff geoffrey george georgia georgina gerald gerry ghanshyam giles
  gillian gina giri girish gita glenda gloria gopal gordon govind graham greg gulshan gunjan
  gurmeet gurpreet gwen hamid hamish hanif hannah hans hansa harbhajan hardik harendra haresh hari
  harini harish harjit harold harpreet harriet harry harsh harsha harshad harshil harvey hasan
  hasmukh hassan hattie hayley hector heena heidi helen helena hema hemal hemant hemlata henry
  hetal hilary hilda himanshu hina hiral hiren hiroshi hiten hitesh howard hugh hugo ian ibrahim
  igor ila imogen imran inder indira indu ines ingrid iqbal irene irfan isaac isabel isabella isha
  ishaan ishita isla ismail ivan jackie jacob jacqueline jagat jagdish jagruti jai jaideep jake
  jamal james jamie jan janaki jane janet janice janvi jared jasbir jasmin jason jasper jaspreet
  jaswant jatin javed javier jay jaya jayant jayanti jayesh jayshree jeevan jeff jen jennifer
  jenny jeremy jerome jerry jess jessica jigar jigna jignesh jill jim jimmy jinal jitendra jitu jo
  joan joanna joanne jodie joe joel john johnny jon jonas jonathan jordan jorge jose joseph josh
  josie joyce juan judith judy juhi julia julian julie justin jyoti jyotsna kabir kai kailash
  kajal kalpana kalpesh kalyani kamal kamini kamla kamlesh kanchan kanika kanta kanti kapil karan
  karen karishma karl kartik karuna kashyap kate katherine kathleen kathy katie katy kaushal
  kaushik kavita kavya kay keisha keith kelly ken kenji kenneth kerry keshav ketan kevin keyur
  khalid khushi kieran kim kinjal kiran kirit kirsty kirti kishan kishore kofi kokila komal krish
  krishna kriti krupa kuldeep kumud kunal kusum kwame kyle lakshman lakshmi lalit lalita lara
  larry lata laura lauren laurence lavanya layla leah lee leela leena leila lena leo leon leonard
  lesley lewis liam linda lionel lisa liz lois lokesh lola lorna lorraine louis louise lucas lucia
  lucy luis luke lydia lynn mabel madan madeleine madhav madhu madhuri magda maggie mahendra
  mahesh mahima maitri malcolm malini malti mamta manan manav mandeep mandy mangal manish manisha
  manju manjula manohar manoj manpreet mansi marcia marco marcus margaret margot maria marie
  marilyn mario marion marjorie marta martha martin mary mateo matt matthew maureen mavis maxine
  maya mayur meena meenakshi meera megan megha mehul mei melanie melissa mia michael michelle mick
  miguel mihir mike milan millie minal miranda miriam mitali mitesh mo mohammed mohan mohini mohit
  moira molly mona monica monika mukesh mukul murali muriel muskan mustafa nadia nagesh naina
  nalini naman namrata nancy nandini naomi narendra naresh nasir nasreen natalie nathan nathaniel
  natwar naveen navin navjot nayana nazia ned neel neelam neelima neeraj neeta neha neil nell
  ngozi niamh nicholas nicola nicole nidhi nigel nihar niharika nikhil nikita nikunj nilesh nimesh
  nimisha nina niraj nirali niranjan nirav nirmala nisha nishant nitesh nitin nitya noah nora
  norman nutan olga oliver olivia ollie om omar orla oscar owen pablo padma palak pallavi pam
  pamela pankaj param paras paresh parth parul parvati parveen patricia patrick patsy paul paula
  pauline pawan payal pedro peggy pete peter petra phil philip philippa phoebe phyllis pierre
  pinal pinky piotr piyush polly pooja poonam prabha prabhu prachi pradeep pragna prakash pramod
  pranav pranay prashant prateek pratibha pratik pratima praveen preeti prem prerna priti priya
  priyanka puneet purvi pushpa rachel rachit rachna radha radhika rafael raghav raghu rahul raj
  rajan rajat rajeev rajendra rajesh rajiv rajkumar rajni rajshree raju rakesh raksha ralph raman
  ramesh ramila ramya rani ranjan ranjit rashid rashmi rasik ratan raveena ravi ravindra raymond
  rebecca reema reena reg rehana rekha renu revathi rhys ricardo richa richard rick riddhi rinku
  rishi rita ritesh ritika ritu riya robert roberto rodney roger rohan rohit ron ronak ronald rory
  rosa rosemary roshni rosie ross roy ruchi rukhsana rupa rupal rupali rupert rupesh russell ruth
  ryan sabrina sachin sadhana sadiq sagar sahil sai sakshi salim sally salma saloni sam samantha
  sameer sameera samir sampat samuel sana sandeep sandhya sandra sangeeta sanjana sanjay sanket
  santosh santoshi sapna sara sarah saraswati sarika sarita sarla saroj sasha satish satyam
  saurabh savita savitri scott seamus sean sebastian seema sejal sergio shabana shabnam shahid
  shaila shailesh shalini shamim shane shankar shannon shanti sharad sharda sharmila sharon shashi
  sheetal sheila shekhar shikha shilpa shirin shirley shiv shivam shivani shobha shobhna shraddha
  shreya shruti shubham shweta shyam sid siddharth simon simran sinead siobhan sita smita smriti
  sneha snehal sofia sohail sohan sonal sonali sonia sonja sonu sophie sridhar srinivas stacey
  stan stanley stefan stella stephanie stephen steve steven stuart subhash subodh sudha sudhir
  suhani sujata sukhwinder suman sumit sumitra sunil sunita suraj surbhi surendra suresh surya
  susan sushant sushil sushila sushma suzanne swapna swati sylvia tamara tanmay tanvi tanya tapan
  tara tariq tarun ted tejal tejas terry tess tessa thelma theo theresa thomas tim timothy tina
  toby todd tom tommy tony tracy trevor tristan trupti tulsi tushar tyler uday udit uma umang
  umesh una urmi urmila ursula urvashi usha utkarsh vaibhav vaishali val valerie vandana vanessa
  vani varsha varun vasant vasudha veena venkatesh vera veronica vibha vicky victor victoria vidhi
  vidya vijay vikas vikram vikrant vimal vimla vinay vince vincent vinita vinod vipul viraj
  virendra vishal vishnu vivek vivian walter waseem wayne wei wendy wilf william winston yamini
  yash yashoda yasmin yatin yogesh yogita yolanda yuki yusuf yvonne zach zahid zainab zara zeenat
  zoe zoya zubair`;

export const SURNAMES = `acharya adams adeyemi agarwal ahmed ahuja ali allen amin anand anderson
  andrews ansari apte arora babu bailey bajaj baker banerjee bansal barnes barot bates bell
  bennett bhagat bhandari bhardwaj bhatia bhatnagar bhatt bhosle black bose brooks brown burns
  campbell carter chambers chan chandra chatterjee chaturvedi chaudhari chaudhary chauhan chavda
  chawla chopra chowdhury clark clarke cohen collins cook cooper cox cummings curtis dalal daly
  das dave davies davis desai deshmukh deshpande devi dhillon dixit doshi dubey dutta dwivedi
  edwards ellis evans fernandes fisher fleming foster fox francis gaikwad gajjar gandhi garcia
  garg ghosh gibbs gill gohil gokhale gonzalez goswami goyal gray green grewal grey griffiths
  gupta hall harding harris harrison hawkins hayes hegde hernandez higgins hill holmes hopkins
  hughes hunt hussain iyer jackson jadeja jadhav jain jaiswal james jani jenkins jha johnson jones
  joshi kadam kamath kansara kapadia kapoor kaul kaur kelly khan khanna khatri khurana kim king
  kohli kothari kowalski krishnan kulkarni kumar kumari lakhani lal lee levy lewis li liu lloyd
  long lopez macdonald madan mahajan maheshwari majmudar makwana malhotra malik mani manning
  marshall martin martinez mathur matthews mcdonald mehra mehta menon mensah miller mills mirza
  mishra mistry mitchell mittal modi moore morgan morris moss mukherjee murphy murray murthy nadar
  naidu naik nair narayan nayak negi nguyen novak o'brien o'connor o'neill okafor owens oza pal
  palmer panchal pandey pandit pandya parekh parikh park parker parmar parsons patel pathak patil
  patterson pawar perkins peters phillips pillai powell prajapati prasad price puri qureshi rabari
  raghavan rai rajput raman ramanathan rana rao rathod rathore raval rawat reddy reed rees reilly
  reynolds richards roberts robinson rodriguez rogers roy russell sahu saini sandhu sanghvi sarkar
  saunders saxena scott sehgal sen sethi shah shaikh sharma shaw sheth shetty shinde shukla
  siddiqui sidhu silva simmons simpson singh sinha smith sodhi solanki soni sood srivastava
  stevens stewart stone subramanian suri suthar tanaka tandon taylor thaker thakkar thakur thomas
  thompson tiwari tripathi trivedi turner tyagi vaghela vasa venkatesan varma verma vora vyas wadhwa
  walker walters wang ward waters watkins watson watts webb wells west white williams wilson wong
  wood woods wright yadav yates young zala zaveri zhang`;

/** Given names that are everyday words too, and so count only where a name would stand. */
export const WORD_NAMES = `will may april june august mark grace hope joy faith rose lily daisy
  ivy holly iris poppy heather hazel olive amber ruby pearl jade violet scarlet ginger sandy dawn
  summer autumn sky bill bob pat sue rob ray frank max miles penny nick jack drew chase dean guy
  grant art earl don sunny robin carol jean viral ram dev ben mala patience charity honey cliff
  rich buzz lance wade glen jasmine नीला हरी लाल माला पूजा आशा मोती सोना લીલા માળા પૂજા આશા`;
