package toybench.games.bisonlaunch.view;

import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import javafx.application.Platform;
import toybench.engine.content.Content;
import toybench.engine.sim.RunSetup;
import toybench.games.bisonlaunch.progress.Bank;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Track;
import toybench.games.bisonlaunch.view.parts.Stakes;
import toybench.ui.game.GameFlow;
import toybench.ui.game.GameHost;

/** A player's runs, one after another: what each is flown with, and what it pays. */
final class Career {
  /** Seeds stay short enough to read in a link. */
  private static final long SEEDS = 1_000_000_000;

  private final GameFlow flow;
  private final Bank bank;
  private boolean trackUnflown;
  private long coinsSeen;
  private long paid;

  Career(GameHost host) {
    flow = host.flow();
    bank =
        new Bank(
            host.dataFolder(), warning -> Platform.runLater(() -> host.notices().warn(warning)));
  }

  Bank bank() {
    return bank;
  }

  /** The saved upgrades, on a track that is new unless one was asked for. */
  RunSetup setUp(Content content, RunSetup proposed) {
    // The track that stands behind the title is the one that Play then flies.
    long fresh = trackUnflown ? proposed.seed() : ThreadLocalRandom.current().nextLong(SEEDS);
    trackUnflown = true;
    RunSetup setup = proposed.withSeed(flow.givenSeed().orElse(fresh));
    return bank.settle().equip(content, flow.levelGiven() ? setup : setup.withLevel(Track.ENDLESS));
  }

  /** Turns to a run. If it is under way, an earlier view has paid for it so far. */
  Stakes begin(Flight flight) {
    coinsSeen = flight.haul().coins();
    paid = 0;
    return new Stakes(
        bank.settle(), Stakes.onEndlessTrack(flight) ? flow.scoreToBeat() : OptionalLong.empty());
  }

  void takeOff() {
    trackUnflown = false;
  }

  /** Pays for a tick, if the run counts, and says whether it does. */
  boolean pay(Flight flight) {
    long won = flight.haul().coins() - coinsSeen;
    coinsSeen += won;
    if (Stakes.whyUnpaid(flow.kind(), flight).isPresent()) {
      return false;
    }
    paid += won;
    bank.credit(won, flight.score());
    return true;
  }

  /** What the run in hand has put into the bank. */
  long paid() {
    return paid;
  }
}
