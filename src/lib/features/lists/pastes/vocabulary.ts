/** The words by which a pasted line shows that it isn't a name. */

/** Words for jobs and their fields. Those that are also common names are left out. */
export const JOB_WORDS = `head manager director officer executive president chair chairperson chairman chairwoman secretary treasurer
  trustee governor councillor founder co-founder owner partner associate assistant administrator coordinator co-ordinator
  supervisor adviser advisor consultant analyst engineer developer designer architect technician specialist practitioner
  representative researcher scientist lecturer teacher tutor instructor fellow candidate student intern trainee volunteer
  member editor producer curator counsel solicitor barrister attorney accountant receptionist therapist surgeon physician
  surveyor inspector auditor controller buyer planner trainer operative warden caretaker librarian chaplain nurse midwife
  merchant dealer proprietor broker recruiter paralegal conveyancer postdoc headteacher chartered managing registered
  clinical technical creative financial commercial community medical dental chief deputy senior vice acting interim principal general regional global national international lead leader
  ceo cfo cto coo cmo vp svp hr qa ux pa gp
  role title job position occupation organisation organization notes
  sales marketing finance accounts engineering design product project programme program research legal admin support services
  service systems solutions technology technologies software digital data media people talent customer client business
  science biology chemistry geography history literature languages maths philosophy medicine nursing education studies
  प्रबंधक निदेशक अधिकारी अध्यक्ष उपाध्यक्ष सचिव कोषाध्यक्ष सहायक संस्थापक प्रधानाचार्य शिक्षक शिक्षिका अध्यापक अध्यापिका सदस्य
  મેનેજર નિયામક અધિકારી પ્રમુખ ઉપપ્રમુખ મંત્રી સહમંત્રી ખજાનચી સહાયક સ્થાપક આચાર્ય શિક્ષક શિક્ષિકા સભ્ય સભ્યો ટ્રસ્ટી`;

/** Words for organisations, their parts and their gatherings. */
export const BODY_WORDS = `ltd limited llp llc inc plc pvt gmbh corp co company group holdings partners associates consulting industries enterprises traders
  labs laboratories capital ventures investments insurance recruitment logistics transport motors foods textiles pharma
  healthcare energy properties estates lettings housing homes stores works bros brothers sons foundation charity association
  federation authority ministry museum gallery theatre library hospice nursery surgery pharmacy hotel restaurant cafe bakery
  studio studios agency bank trust council university college school schools academy institute hospital clinic practice
  centre center society club committee board department dept office team teams staff faculty unit division area region district county
  conference summit meeting workshop festival forum event party list class year grade table room floor session
  participants attendees members guests speakers volunteers players parents students pupils trustees directors governors
  विभाग कंपनी लिमिटेड विद्यालय समिति टीम सूची
  વિભાગ કંપની લિમિટેડ શાળા સમિતિ મંડળ ટીમ યાદી`;

/** Small words that join the parts of a phrase, and never those of a name. */
export const PHRASE_WORDS = `of the at for in on to with from by our your my we us you is are was has have i this all about and please no not`;

/** Forms of address for clergy, councillors, peers and officers, which stand before a whole name. */
export const STYLES = `revd canon fr bishop cllr councillor mayor lord lady baroness hon judge justice adv advocate
  capt col colonel lt sgt sergeant`;

/** Small words that may stand inside a name. */
export const NAME_PARTICLES = `van von der den de del della di da dos das du la le ter ten bin binti ibn al el y`;

/** What a call or a chat writes after a name. */
export const BADGES = `host co-host cohost guest external me you organiser organizer presenter attendee unverified muted admin
  meeting panelist optional required he him his she her hers they them theirs`;

/** Whole lines that belong to a page, an app or a letter, and say nothing about anybody. */
export const FURNITURE = `you, me, host, co-host, meeting host, organiser, organizer, presenter, attendee, guest, external, visitor,
  admin, group admin, owner, available, busy, away, offline, online, active, active now, do not disturb, be right back,
  in a meeting, in a call, at work, at school, at the gym, sleeping, urgent calls only, battery about to die,
  on hold, hand raised, presenting, speaking, in the lobby, admit, out of office, no response, not responded, to me,
  muted, unmuted, accepted, declined, tentative, awaiting, optional, required, going, maybe, invited, yes, no,
  home, about, about us, menu, news, careers, contact, contact us, privacy, privacy policy, terms, cookies, log in, sign in,
  sign up, next, previous, back, more, close, bio, biography, profile, website, linkedin, twitter, facebook, instagram,
  message, connect, follow, following, chat, people, today, yesterday, contributors,
  hi, hello, thanks, thank you, many thanks, cheers, regards, kind regards, best regards, warm regards, best, best wishes,
  sincerely, yours sincerely, yours faithfully, delegate, speaker, exhibitor,
  आप, उपलब्ध, व्यस्त, ग्रुप एडमिन, धन्यवाद, नमस्ते, તમે, ઉપલબ્ધ, વ્યસ્ત, ગ્રુપ એડમિન, આભાર, નમસ્તે`;

/** Words by which a call lists a device or a program, where it has no name to show. */
export const DEVICES = `iphone ipad android galaxy samsung pixel laptop notetaker recorder bot caller user unknown`;

/** Words with which a button, a link or a stock phrase begins. */
export const COMMANDS = `view read see show learn click tap download share invite add remove search find mute unmute exit leave
  report block send sent skip load join joined get book edit copy raise lower hey hello dear copyright email e-mail call message contact meet
  visit follow showing buy apply register subscribe`;

/** The same in Hindi and Gujarati, where the verb comes last. */
export const FINAL_COMMANDS = `करें देखें पढ़ें जानें जोड़ें हटाएँ खोजें भेजें लिखें जुड़ें खरीदें
  કરો જુઓ વાંચો જાણો ઉમેરો શોધો મોકલો લખો જોડાઓ ખરીદો`;

/** Labels that stand before a way to reach somebody. */
export const CONTACT_LABELS = `t m e w p f d o tel telephone phone ph mob mobile cell fax direct office work email e-mail mail web website
  whatsapp ext no फ़ोन मोबाइल मो ईमेल ફોન મોબાઇલ મો ઈમેલ`;

/** Labels that stand before a name, and say nothing more about the person. */
export const NAME_LABELS = `name names to cc bcc from present attendees attending apologies absent नाम નામ
  mon tue wed thu fri sat monday tuesday wednesday thursday friday saturday sunday`;

/** Labels that stand before something other than a person. */
export const OTHER_LABELS = `subject date time sent when where venue location place address agenda re पता સરનામું`;
