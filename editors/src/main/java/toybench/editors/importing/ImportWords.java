package toybench.editors.importing;

import java.nio.file.Path;
import toybench.editors.importing.map.Remark;
import toybench.engine.BadInputException;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Problem;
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
    String cause = String.valueOf(refusal.getMessage());
    if (refusal instanceof InvalidDocumentException invalid) {
      Problem problem = invalid.problems().getFirst();
      String where = Path.of(problem.file()).getFileName() + ":" + problem.line();
      cause =
          where
              + ": "
              + (problem.path().isEmpty() ? "" : problem.path() + ": ")
              + problem.message();
    }
    return words.get("import.refused", cause);
  }
}
