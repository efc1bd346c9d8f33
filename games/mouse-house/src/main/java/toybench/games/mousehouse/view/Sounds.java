package toybench.games.mousehouse.view;

import toybench.engine.sim.Outcome;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.view.SoundCues.Effect;
import toybench.ui.game.SoundBank;
import toybench.ui.sound.SoundHost;

/** Plays a race's effects, and the music and jingles around it. */
final class Sounds implements AutoCloseable {
  private static final String TITLE = "title";
  private static final String RACE = "race";

  /** The fanfare waits for the golden cheese's bells, and the sting for the trap's trombone. */
  private static final double WIN_WAIT_SECONDS = 0.7;

  private static final double GAME_OVER_WAIT_SECONDS = 2;
  private static final double JINGLE_SECONDS = 2.8;

  private final SoundBank<Effect> bank;
  private SoundCues cues = new SoundCues();

  Sounds(SoundHost host) {
    bank = new SoundBank<>(host, "mouse-house", Effect.class);
  }

  void enterTitle() {
    bank.dropJingle();
    bank.playMusic(TITLE);
  }

  /** The countdown beeps in silence, and the music starts with the race. */
  void enterPlay() {
    cues = new SoundCues();
    bank.dropJingle();
    bank.hush(0);
  }

  void jumpTo(Race race) {
    cues = new SoundCues();
    // Heard and dropped, so that the count and the ghosts that are home are not news in the next
    // tick.
    cues.afterTick(race);
    if (race.countdown() == 0) {
      bank.playMusic(RACE);
    }
  }

  void enterResult(Race race) {
    if (race.outcome() == Outcome.WON) {
      bank.playJingle(Effect.WIN, WIN_WAIT_SECONDS, JINGLE_SECONDS);
    } else if (race.outcome() != Outcome.RUNNING) {
      bank.playJingle(Effect.GAME_OVER, GAME_OVER_WAIT_SECONDS, JINGLE_SECONDS);
    }
    bank.playMusic(TITLE);
  }

  void onTick(Race race) {
    if (race.outcome() == Outcome.RUNNING && race.countdown() == 0) {
      bank.playMusic(RACE);
    }
    bank.play(cues.afterTick(race));
  }

  /** Call it once a frame. It plays a jingle that is due, and brings the music back after it. */
  void advance(double seconds) {
    bank.advance(seconds);
  }

  @Override
  public void close() {
    bank.close();
  }
}
