package toybench.editors.importing;

import toybench.editors.importing.map.Remark;
import toybench.engine.BadInputException;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.tiles.Finding;
import toybench.engine.tiles.Swatch;
import toybench.ui.text.Words;

/** Words the account of an import, for the window and for the command line. */
public final class ImportWords {
  private final Words words;

  /** The words given must include the game's. */
  public ImportWords(Words words) {
    this.words = words.with("toybench.editors.importing.words");
  }

  public Words words() {
    return words;
  }

  public String swatch(Swatch swatch) {
    String key = "swatch." + swatch.id();
    return words.find(key).isPresent() ? words.get(key) : swatch.id();
  }

  public String remark(Remark remark) {
    return words.get(
        "import.remark." + Words.keyOf(remark.reason()),
        remark.subject(),
        remark.count(),
        remark.detail());
  }

  public String finding(Finding finding) {
    String key = "finding." + finding.key();
    return words.find(key).isPresent()
        ? words.get(key, finding.arguments().toArray())
        : finding.key();
  }

  /** The cause is in English, as are all messages about a file's syntax. */
  String refusal(BadInputException refusal) {
    String cause =
        refusal instanceof InvalidDocumentException invalid
            ? invalid.problems().getFirst().plain()
            : String.valueOf(refusal.getMessage());
    return words.get("import.refused", cause);
  }
}
