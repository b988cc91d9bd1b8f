// Anagrams of several words.

import { clearWith, letters } from "../rack.js";
import { connect } from "../solver.js";
import { form } from "../state.js";

connect({ isComplete: () => letters.value.trim().length > 2 });
clearWith(form.elements.lengths, form.elements.include);
