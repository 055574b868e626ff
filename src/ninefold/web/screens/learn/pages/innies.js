// Innies and outies.
/** @import { Book } from "../book.js" */
import { section, worked } from "../parts.js";

/** @param {Book} book */
export const inniesAndOuties = ({ examples }) => [
  section("innie", worked(examples.first_innie[0])),
  section("outie", worked(examples.first_outie[0])),
  section("wider", worked(examples.wide_45[0])),
  section("several", worked(examples.two_innies[0])),
  section("finding"),
];
