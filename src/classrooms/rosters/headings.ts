import { plainLetters } from "../students/student-name.ts";
import { type Row, unreadable } from "./table.ts";

/** Where a table keeps what a roster needs. Columns are counted from 0. */
export interface Columns {
  /** Joined with spaces, these make the name. */
  readonly name: readonly number[];
  /** The first of these that a row fills is its external id. */
  readonly id: readonly number[];
  readonly role?: number | undefined;
}

const labels = (list: string): string[] => list.split(",").map(label);

// Each list starts with the heading to trust most.
const FULL_NAME = labels(`student name, student's name, student full name, name of student,
  pupil name, learner name, full name, first name / last name, first name / surname,
  last name / first name, name, display name, sortable name, student, pupil, learner, participant,
  names, student names, students, pupils, participants, vollständiger Name, Name / Vorname, Schüler,
  nom complet, élève, nom, nombre completo, alumno, estudiante, nombre, nome completo, nome, naam,
  姓名, 氏名, 名前, 이름, ФИО`);
const GIVEN_NAME = labels(`student first name, first name, given name, forename, first names,
  given names, legal first name, first, fname, Vorname, prénom, voornaam, имя`);
const FAMILY_NAME = labels(`student last name, last name, surname, family name, legal last name,
  last, lname, Nachname, Familienname, nom de famille, apellidos, apellido, sobrenome, cognome,
  achternaam, фамилия`);
const ID = labels(`external id, SIS user id, student SIS id, SIS id, student id, student id number,
  student number, student no, pupil id, id number, id no, admission number, roll number, roll no,
  Matrikelnummer, ID-Nummer, numéro d'identification, número de ID, 学号, student email, student email
  address, email, email address, mail, E-Mail-Adresse, adresse de courriel, courriel, adresse
  e-mail, dirección de correo, correo electrónico, correo, SIS login id, login id, username, login,
  user id, id, identifier`);
const ROLE = labels("role, roles");

const NAMES = new Set([...FULL_NAME, ...GIVEN_NAME, ...FAMILY_NAME]);
const HEADINGS = new Set([...NAMES, ...ID, ...ROLE]);

/** A heading reduced to its letters and digits: "E-mail " and "EMAIL" are one label. */
export function label(cell: string): string {
  return plainLetters(cell.slice(0, 100)).replace(/[^\p{L}\p{N}]/gu, "");
}

/** How many of `cells` are known headings; 0 unless one of them heads a column of names. */
export function countHeadings(cells: readonly string[]): number {
  const known = cells.filter((cell) => cell && HEADINGS.has(label(cell)));
  return known.some(isNameHeading) ? known.length : 0;
}

export function isNameHeading(cell: string): boolean {
  return NAMES.has(label(cell));
}

export function columnsUnder(header: Row): Columns {
  const found = header.cells.map(label);
  const all = (headings: string[]): number[] =>
    headings.map((heading) => found.indexOf(heading)).filter((column) => column >= 0);
  const [full] = all(FULL_NAME);
  const [given] = all(GIVEN_NAME);
  const [family] = all(FAMILY_NAME);
  // Beside "Vorname", "Name" is the family name; beside "Surname" it is the given name.
  const name = [given ?? full, family ?? full].filter((column) => column !== undefined);
  const columns = { name: [...new Set(name)], id: all(ID), role: all(ROLE)[0] };

  for (const column of [...columns.name, ...columns.id.slice(0, 1)]) {
    if (found.lastIndexOf(found[column] ?? "") !== column) {
      throw unreadable(
        header.line,
        `has two columns headed "${found[column] ?? ""}". Remove the one that is not the student's.`,
      );
    }
  }
  return columns;
}
