package toybench.games.ragdollvolleyball.view;

import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Outcome;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.view.SoundCues.Effect;
import toybench.ui.game.GameHost;
import toybench.ui.game.SoundBank;

/** Plays a match's effects, and the music and stings around it. */
final class Sounds implements AutoCloseable {
  private static final String MUSIC = "music";

  /** The sting waits for the referee's whistle. */
  private static final double STING_WAIT_SECONDS = 0.8;

  private static final double STING_SECONDS = 2.8;

  private final SoundBank<Effect> bank;
  private SoundCues cues = new SoundCues();
  private @Nullable Effect sting;
  private double untilSting;

  Sounds(GameHost host) {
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
      sting = SoundCues.pleasesCrowd(match.server(), match) ? Effect.WIN : Effect.LOSE;
      untilSting = STING_WAIT_SECONDS;
      bank.hush(STING_WAIT_SECONDS + STING_SECONDS);
    }
  }

  void onTick(Match match) {
    for (SoundCues.Cue cue : cues.afterTick(match.happenings(), match)) {
      bank.play(cue.effect(), cue.gain(), cue.pitch(), cue.pan());
    }
  }

  /** Call it once a frame. It plays a sting that is due, and brings the music back after it. */
  void advance(double seconds) {
    untilSting -= seconds;
    if (sting != null && untilSting <= 0) {
      bank.play(sting);
      sting = null;
    }
    bank.advance(seconds);
  }

  @Override
  public void close() {
    bank.close();
  }

  private void resumeMusic() {
    if (sting != null) {
      sting = null;
      bank.hush(0);
    }
    bank.playMusic(MUSIC);
  }
}
