package toybench.ui.game;

import javafx.beans.value.ObservableValue;
import toybench.ui.text.Words;

/** What a result says of how its run stands. A game's own words may put it another way. */
public final class ResultWords {
  private ResultWords() {}

  /** Why a run that is not ranked sets no best score. */
  public static ObservableValue<String> unranked(Words words, RunKind kind) {
    return words.text("run." + Words.keyOf(kind));
  }

  /** By how much a score beats a challenge, or falls short of it. */
  public static ObservableValue<String> against(Words words, long score, long toBeat) {
    long lead = score - toBeat;
    String key = lead > 0 ? "result.beaten" : lead == 0 ? "result.tied" : "result.short";
    return words.text(key, toBeat, Math.abs(lead));
  }
}
