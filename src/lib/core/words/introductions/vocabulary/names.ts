/**
 * Common names, in one spelling each. They are matched by sound, so they serve all three scripts. A
 * name needn't be here: these only settle doubts, as in dictation, which has no capitals or commas.
 */

export const GIVEN_NAMES = `aarav aarti abdul abhay abhishek aditi aditya aisha ajay ajit akash akhil akshay ali alka alok
  alpa aman amar amina amit amita amol amrita anand anil anita anjali ankit ankita anju anup
  anuradha anushka aparna archana arjun arti arun aruna arvind asha ashish ashok ashwin ashwini
  asif atul ayesha babu bharat bharti bhavesh bhavin bhavna bhavika bhumi bina bipin chandan
  chandra chetan chetna chirag daksha darshan darshana deepa deepak deepika dev devang dhara
  dharmesh dhaval dhruv dilip dimple dinesh dipti disha divya farah farhan fatima falguni firoz
  ganesh gaurav gauri gautam gayatri geeta girish gita gopal govind gurpreet hansa hardik haresh
  harish harpreet harsh harsha hasmukh heena hema hemant hetal himanshu hiral hiren hitesh imran
  indira irfan isha ishaan jagdish jagruti jaspreet jatin javed jay jaya jayesh jayshree jigar
  jignesh jinal jyoti kabir kailash kajal kalpana kalpesh kamal kamla kamlesh kanta kapil karan
  kartik kavita kavya ketan khushi kinjal kiran kirit kirti kishore kokila komal krishna krupa
  kunal kusum lakshmi lalit lalita lata leena madhu madhuri mahendra mahesh mala mamta manish
  manisha manju manoj manpreet mansi maya mayur meena meenakshi meera megha mehul mihir milan
  minal mohammed mohan mohit mona monika mukesh muskan naina namrata nandini narendra naresh
  naveen nayana neelam neeraj neeta neha nidhi nikhil nikita nilesh nirav nirmala nisha nitin
  pallavi pankaj paresh parth parul parvati pawan payal pinky piyush pooja poonam prachi pradeep
  prakash pramod pranav prashant pratik praveen preeti prem priya priyanka pushpa rachna radha
  radhika rahul raj rajan rajeev rajendra rajesh rajni raju rakesh ram raman ramesh ramila rani
  rashmi ravi raveena reema reena rekha renu riddhi rinku ritu riya rohan rohit roshni ruchi rupa
  rupal sachin sadhana sagar sahil salim salma sameer sana sandeep sandhya sangeeta sanjay sanjana
  santosh sapna sarita sarla saroj satish saurabh savita seema sejal shabana shailesh shalini
  shankar shanti sharad sheetal shilpa shiv shivani shobha shreya shruti shweta shyam siddharth
  simran sita smita sneha sonal sonia sonu srinivas subhash sudha sudhir suman sumit sunil sunita
  suraj suresh sushila sushma swati tanvi tara tarun tejal tejas tina trupti tushar uday uma umesh
  urmila urvashi usha vaibhav vaishali vandana varsha varun veena venkatesh vidya vijay vikas
  vikram vimal vimla vinay vinod vipul vishal vivek yash yogesh yusuf zainab zara zoya aaron
  abigail adam adrian ahmed aidan alan albert alex alexander alice alison amanda amelia amy ana
  andrea andrew andy angela ann anna anne anthony arthur ashley barbara barry becky bella ben
  bernard beth betty bill bob brenda brian bruce callum carl carla carlos carol caroline catherine
  charles charlie charlotte chen chloe chris christine claire clara colin connor craig dan daniel
  danny darren dave david dawn debbie deborah declan denise dennis derek diana diane dominic donna
  doris dorothy douglas dylan ed eddie edward eileen elaine eleanor elena elizabeth ella ellen
  ellie emily emma eric erin ethan eva eve faith felix fiona frances francis frank fred freya
  gareth gary gavin gemma geoff george gillian gina gordon grace graham greg hannah harriet harry
  hassan heather helen henry holly hope hugh ian imogen irene isaac isabel ivan ivy jack jackie
  jacob jade jake james jamie jan jane janet jason jean jeff jen jennifer jenny jess jessica jill
  jim jo joan joanna joe john jon jonathan jose joseph josh joy joyce juan judith judy julia julie
  june karen kate katie keith kelly ken kevin kim kofi kwame kyle laura lauren leah lee leo leon
  lewis liam lily linda lisa liz lorna louis louise lucas lucy luke lynn maggie malcolm marco
  marcus margaret maria marie marion mark martha martin mary matt matthew maureen max megan mei
  melissa mia michael michelle mike miles molly nadia nancy naomi natalie nathan neil niamh nick
  nicola nigel nina noah nora oliver olivia omar oscar owen pam pat patricia patrick paul paula
  pauline penny pete peter phil philip rachel ray rebecca richard rick rita rob robert robin roger
  ron rosa rosie ross roy ruth ryan sally sam samantha sandra sara sarah scott sean sharon sheila
  simon siobhan sofia sophie stan stella stephen steve stuart sue susan suzanne sylvia ted terry
  theo thomas tim toby tom tony tracy trevor val vanessa vera victor victoria vince wendy william
  yasmin yvonne zoe`;

export const SURNAMES = `acharya agarwal ahuja amin ansari arora bajaj banerjee bansal bhatia bhatt bhatnagar bose
  chatterjee chaudhary chauhan chavda chawla chopra dalal das dave desai deshmukh deshpande devi
  dixit doshi dubey dutta gandhi ghosh gill gohil goswami goyal gupta hussain iyer jadeja jain jha
  joshi kapadia kapoor kaur khan khanna khurana kohli kothari krishnan kulkarni kumar kumari
  makwana malhotra malik mathur mehra mehta menon mishra mistry mittal modi mukherjee naidu naik
  nair negi oza pal panchal pandey pandya parekh parikh parmar patel pathak patil pillai prajapati
  prasad qureshi rai rana rao rathod raval rawat reddy roy saini sandhu saxena sen sethi shah
  shaikh sharma sheth shetty shukla siddiqui singh sinha solanki soni srivastava thakkar thakur
  tiwari tripathi trivedi tyagi vaghela verma vora vyas yadav zala adams allen andrews bailey
  barnes bates bell bennett brooks burns campbell carter chambers chan clark clarke collins cooper
  cox cummings curtis daly davies davis edwards ellis evans fernandes fisher fleming foster fox
  francis garcia gibbs gonzalez griffiths hall harding harris harrison hawkins hayes higgins hill
  holmes hopkins hughes jackson jenkins johnson jones kelly kim king lloyd lopez manning marshall
  matthews miller mills mitchell moore morgan morris moss murphy murray nguyen o'brien okafor
  owens palmer parker parsons patterson perkins peters phillips powell price reed rees reilly
  reynolds richards roberts robinson rodriguez rogers russell saunders shaw silva simmons simpson
  smith stevens stewart stone taylor thompson turner walker walters wang ward waters watkins
  watson watts webb wells west williams wilson wong wood woods wright yates zhang`;
