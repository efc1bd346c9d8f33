package toybench.ui.sound;

/** Where a game's sounds go. */
public interface SoundHost {
  Mixer mixer();

  /** The numbers are those of {@link Mixer#play(SoundId, double, double, double)}. */
  default void playEffect(SoundId effect, double gain, double pitch, double pan) {
    mixer().play(effect, gain, pitch, pan);
  }

  /** Loops a track, or the pack's own file for it. */
  void playMusic(SoundId track);

  /** Fades the music out, as for a jingle. */
  void stopMusic();
}
