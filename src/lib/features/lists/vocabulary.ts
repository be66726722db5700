/**
 * The headings that lists have, as spreadsheets and address books write them. Each list is
 * separated by commas.
 */
import type { Column } from './columns';

export const HEADINGS: Partial<Record<Column, string>> = {
  name: `name, names, full name, surname forename, forename surname, display name, person, people, who, contact, contact name, contact person, नाम, पूरा नाम, નામ, પૂરું નામ, naam, nom, nombre`,
  first: `first name, first, given name, forename, christian name, firstname, fname, vorname, prénom, पहला नाम, प्रथम नाम, પ્રથમ નામ`,
  middle: 'middle name, middle, additional name',
  last: `last name, last, surname, family name, lastname, lname, nachname, उपनाम, सरनेम, कुलनाम, અટક, સરનેમ`,
  note: `note, notes, remark, remarks, comment, comments, description, about, relation, relationship, role, job, job title, position,
    designation, occupation, department, dept, company, organisation, organization, organization name, organization title,
    organization department, organization 1 - name, organization 1 - title, nickname, रिश्ता, संबंध, टिप्पणी, पद, विभाग, સંબંધ, સગપણ, નોંધ, હોદ્દો`,
  whereMet: 'where met, met, met at, where we met',
  groups: `group, groups, group name, class, class name, team, team name, form, squad, समूह, कक्षा, वर्ग, टीम, જૂથ, ધોરણ, વર્ગ, ટીમ`,
};

/** The headings under which an address book exports its owner's private notes. */
export const CONTACT_NOTES = 'note, notes';

/** The headings of the first name that somebody goes by, where it isn't their official one. */
export const PREFERRED_NAMES = `preferred name, preferred first name, preferred forename, chosen name, known as, goes by`;

/** Words that may stand before a heading for names, and leave it the same person's. */
export const NAME_QUALIFIERS = 'legal, official, registered, your';

/** Headings that say whose name it is, or that stand for it: "Guest", "Pupil name". */
export const LISTED_PEOPLE = `guest, pupil, student, child, kid, attendee, participant, member, employee, colleague, staff, player, invitee,
  delegate, volunteer, resident, learner, candidate, speaker, trainee, apprentice, applicant, entrant, athlete, passenger,
  विद्यार्थी, छात्र, मेहमान, अतिथि, सदस्य, कर्मचारी, વિદ્યાર્થી, મહેમાન, સભ્ય, કર્મચારી`;

/** A heading with one of these words is never kept, whatever else it says. */
export const UNWANTED = `e-mail, email, mail, phone, telephone, tel, mobile, cell, fax, whatsapp, address, addr, street, city, town, zip, postcode, postal, pin, country,
  no, number, nr, sr, serial, id, roll, date, birthday, dob, born, age, photo, url, website, password, user, username, phonetic, yomi, file, prefix, suffix,
  फ़ोन, मोबाइल, पता, ईमेल, क्रम, क्रमांक, संख्या, नंबर, ફોન, મોબાઇલ, મોબાઈલ, સરનામું, ઈમેલ, ક્રમ, નંબર`;

/** The last word of a street's name, or of a housing estate's. */
export const STREET_KINDS = `Street, St, Road, Rd, Avenue, Ave, Lane, Ln, Drive, Close, Crescent, Terrace, Way, Place, Square, Court, Gardens, Grove,
  Boulevard, Blvd, Marg, Nagar, Society, Colony, Apartments, रोड, मार्ग, नगर, गली, सोसाइटी, कॉलोनी, રોડ, માર્ગ, નગર, શેરી, સોસાયટી`;

/** Words that stand before the number of a home. */
export const UNIT_KINDS = 'Flat, Apartment, Apt, Unit, Suite, House, Plot, मकान, फ़्लैट, મકાન, ફ્લેટ';

/** Rows that sum a list up. */
export const TOTALS = 'total, totals, grand total, sum, count, कुल, કુલ';

/** Joins the last two names of a list on one line. */
export const AND = / (?:and|&|और|અને) /u;

/** Words that follow a comma in a name but aren't a first name: "Martin King, Jr." */
export const NAME_SUFFIXES = 'jr, sr, ii, iii, phd, md, obe, esq';
