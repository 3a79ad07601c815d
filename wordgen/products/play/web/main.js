/** Starts the game that the page's data holds. */

import { data } from "./data.js";
import { playDeck } from "./deck.js";
import { loadFonts } from "./screen.js";
import { playSheets } from "./sheet.js";

loadFonts();
if (data.kind === "deck") playDeck(data);
else playSheets(data);
