package toybench.games.ragdollvolleyball.view;

import toybench.engine.sim.Outcome;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.view.SoundCues.Effect;
import toybench.ui.game.SoundBank;
import toybench.ui.sound.SoundHost;

/** Plays a match's effects, and the music and stings around it. */
final class Sounds implements AutoCloseable {
  private static final String MUSIC = "music";

  /** The sting waits for the referee's whistle. */
  private static final double STING_WAIT_SECONDS = 0.8;

  private static final double STING_SECONDS = 2.8;

  private final SoundBank<Effect> bank;
  private SoundCues cues = new SoundCues();

  Sounds(SoundHost host) {
    bank = new SoundBank<>(host, "ragdoll-volleyball", Effect.class);
  }

  void enterTitle() {
    resumeMusic();
  }

  void enterPlay() {
    cues = new SoundCues();
    resumeMusic();
  }

  void jumpTo() {
    cues = new SoundCues();
    bank.unhush();
  }

  void enterResult(Match match) {
    if (match.outcome() != Outcome.RUNNING) {
      Effect sting = SoundCues.pleasesCrowd(match.server(), match) ? Effect.WIN : Effect.LOSE;
      bank.playJingle(sting, STING_WAIT_SECONDS, STING_SECONDS);
    }
  }

  void onTick(Match match) {
    bank.play(cues.afterTick(match.happenings(), match));
  }

  /** Call it once a frame. It plays a sting that is due, and brings the music back after it. */
  void advance(double seconds) {
    bank.advance(seconds);
  }

  @Override
  public void close() {
    bank.close();
  }

  private void resumeMusic() {
    if (bank.dropJingle()) {
      bank.hush(0);
    }
    bank.playMusic(MUSIC);
  }
}
