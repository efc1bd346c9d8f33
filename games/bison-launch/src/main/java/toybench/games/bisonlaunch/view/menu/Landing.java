package toybench.games.bisonlaunch.view.menu;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.view.parts.Stakes;
import toybench.ui.game.ResultWords;
import toybench.ui.game.RunKind;
import toybench.ui.text.Words;

/**
 * How a flight came out.
 *
 * @param paid the coins that went into the bank
 */
public record Landing(Flight flight, RunKind kind, Stakes stakes, long paid) {
  public boolean newBest() {
    return Stakes.whyUnpaid(kind, flight).isEmpty() && flight.score() > stakes.saved().best();
  }

  /** Why it earned nothing, or how it stands against a challenge. */
  Optional<ObservableValue<String>> remark(Words words) {
    Optional<String> whyUnpaid = Stakes.whyUnpaid(kind, flight);
    if (whyUnpaid.isPresent() || stakes.scoreToBeat().isEmpty()) {
      return whyUnpaid.map(key -> words.text(key));
    }
    return Optional.of(
        ResultWords.against(words, flight.score(), stakes.scoreToBeat().getAsLong()));
  }
}
