package toybench.games.bisonlaunch.view.parts;

import java.util.Optional;
import java.util.OptionalLong;
import toybench.games.bisonlaunch.progress.Progress;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Track;
import toybench.ui.game.RunKind;
import toybench.ui.text.Words;

/**
 * What a run is flown for, as things stood at its start.
 *
 * @param saved the player's progress before it
 * @param scoreToBeat that of a challenge on this track
 */
public record Stakes(Progress saved, OptionalLong scoreToBeat) {
  /** The key of the words that say why a run earns nothing; empty if it earns. */
  public static Optional<String> whyUnpaid(RunKind kind, Flight flight) {
    if (kind != RunKind.RANKED) {
      return Optional.of("unpaid." + Words.keyOf(kind));
    }
    return onEndlessTrack(flight) ? Optional.empty() : Optional.of("unpaid.practice");
  }

  public static boolean onEndlessTrack(Flight flight) {
    return flight.setup().level().equals(Track.ENDLESS);
  }
}
