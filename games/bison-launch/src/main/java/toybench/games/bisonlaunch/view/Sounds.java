package toybench.games.bisonlaunch.view;

import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.view.SoundCues.Effect;
import toybench.ui.game.SoundBank;
import toybench.ui.sound.SoundHost;

/** Plays a flight's effects, the shop's, and the music around them. */
final class Sounds implements AutoCloseable {
  private static final String TITLE = "title";
  private static final String FLIGHT = "flight";
  private static final double FANFARE_SECONDS = 2.8;

  private final SoundBank<Effect> bank;
  private SoundCues cues = new SoundCues();
  private long best;

  Sounds(SoundHost host) {
    bank = new SoundBank<>(host, "bison-launch", Effect.class);
  }

  /** The distance that the next flight must beat for a fanfare; 0 for none. */
  void setBest(long metres) {
    best = metres;
  }

  void enterTitle() {
    bank.playMusic(TITLE);
  }

  /**
   * Runs are short, so the music plays on from one to the next, and its later sections are heard.
   */
  void enterPlay() {
    cues = new SoundCues();
  }

  void jumpTo(Flight flight) {
    if (flight.stage() == Flight.Stage.FLYING) {
      bank.playMusic(FLIGHT);
    }
    bank.unhush();
  }

  void enterResult(Flight flight) {
    if (best > 0 && flight.score() > best) {
      bank.hush(FANFARE_SECONDS);
      bank.play(Effect.NEW_BEST);
    }
  }

  void onTick(Flight flight) {
    if (flight.stage() == Flight.Stage.FLYING) {
      bank.playMusic(FLIGHT);
    }
    bank.play(cues.afterTick(flight));
  }

  void buy() {
    bank.play(Effect.BUY);
  }

  /** A coin of the flight's drops into the purse. */
  void count() {
    bank.play(Effect.COIN, 0.4, 1, 0);
  }

  void refuse() {
    bank.play(Effect.REFUSE);
  }

  /** Call it once a frame. It brings the music back after a fanfare. */
  void advance(double seconds) {
    bank.advance(seconds);
  }

  @Override
  public void close() {
    bank.close();
  }
}
