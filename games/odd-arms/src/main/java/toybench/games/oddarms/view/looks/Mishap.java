package toybench.games.oddarms.view.looks;

import toybench.ui.text.Words;

/** What the wardrobe warns of. Each has a sentence that takes the cause. */
enum Mishap {
  STAND_IN,
  SET_STAYS,
  IMPORT_LOST,
  NOT_SAVED,
  SAVE_FILE;

  String key() {
    return "looks." + Words.keyOf(this);
  }
}
