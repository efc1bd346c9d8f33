package toybench.ui.sound;

import java.util.ArrayList;
import java.util.List;

/** Notes what a game plays, and makes no sound. Games test their sounds with it. */
public final class SoundLog implements SoundHost {
  /** Stands in {@link #music} where the music was stopped. */
  public static final String SILENCE = "silence";

  private final Mixer mixer = Mixer.silent();
  private final List<String> music = new ArrayList<>();
  private final List<String> effects = new ArrayList<>();

  /** Each change of track so far. */
  public List<String> music() {
    return List.copyOf(music);
  }

  /** The effects that are played while something is done. */
  public List<String> effectsDuring(Runnable action) {
    effects.clear();
    action.run();
    return List.copyOf(effects);
  }

  @Override
  public Mixer mixer() {
    return mixer;
  }

  @Override
  public void playEffect(SoundId effect, double gain, double pitch, double pan) {
    effects.add(effect.name());
  }

  @Override
  public void playMusic(SoundId track) {
    changeTo(track.name());
  }

  @Override
  public void stopMusic() {
    changeTo(SILENCE);
  }

  private void changeTo(String track) {
    if (music.isEmpty() || !music.getLast().equals(track)) {
      music.add(track);
    }
  }
}
