package toybench.ui.sound;

import java.util.Arrays;
import java.util.Collection;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/**
 * Mixes effects and music. It knows no device: a {@link Speaker}, or a test, pulls the result with
 * {@link #mix}. Any thread may call it, and a sound that cannot be read is silent.
 */
public final class Mixer {
  static final int RATE = 44_100;
  static final int MAX_EFFECTS = 24;
  static final int MAX_OF_ONE_EFFECT = 4;
  static final double PITCH_VARIATION = 0.025;
  static final double DUCKED_GAIN = 0.3;

  private static final int MUSIC_VOICES = 8;
  private static final double MAX_GAIN = 4;
  private static final double MAX_PITCH = 8;
  private static final double STEAL_SECONDS = 0.01;
  private static final double VOLUME_SECONDS = 0.05;
  private static final double DUCK_SECONDS = 0.25;
  private static final double FADE_OUT_SECONDS = 0.6;

  /** Quicker than the fade out, so that a track's first beat is not lost. */
  private static final double FADE_IN_SECONDS = 0.2;

  private final SoundStore store;

  /** Twice the cap: a stolen effect keeps its voice while it fades. */
  private final Bus effects = new Bus(2 * MAX_EFFECTS, false);

  private final Bus music = new Bus(MUSIC_VOICES, true);
  private final Limiter limiter = new Limiter();
  private final SplittableRandom random = new SplittableRandom(1);
  private long framesMixed;
  private long plays;
  private double musicGain = 1;
  private double effectsGain = 1;
  private boolean ducked;
  private boolean muted;

  /** A mixer of the sounds on the class path, at full volume. */
  public Mixer() {
    this(SoundStore.onClassPath());
  }

  Mixer(SoundStore store) {
    this.store = store;
  }

  /** A mixer for where nobody listens. It decodes no sound, which spares a core. */
  public static Mixer silent() {
    return new Mixer(new SoundStore(SoundStore::openResource, _ -> {}, _ -> {}));
  }

  /** Plays an effect as it was baked. */
  public void play(SoundId effect) {
    play(effect, 1, 1, 0);
  }

  /**
   * Plays an effect. A repeat at the same pitch within two seconds is detuned a little, and the
   * oldest effect gives way when too many sound at once. Numbers out of range are clamped.
   *
   * @param gain 0 to 4, where 1 is the baked level
   * @param pitch the speed, 1/8 to 8, where 2 is an octave up
   * @param pan -1 (left) to 1 (right)
   */
  public void play(SoundId effect, double gain, double pitch, double pan) {
    start(
        store.load(effect),
        clamp(gain, 0, MAX_GAIN, 0),
        clamp(pitch, 1 / MAX_PITCH, MAX_PITCH, 1),
        clamp(pan, -1, 1, 0));
  }

  /**
   * Loops a track, fading across from the last one; one that is already playing carries on. It
   * loads in the background and starts when it is ready.
   */
  public synchronized void playMusic(SoundId track) {
    Sound sound = store.load(track);
    if (music.count(voice -> voice.isPlaying() && voice.holds(sound)) > 0) {
      return;
    }
    stopMusic();
    Voice voice = music.oldest(Voice::isIdle);
    if (voice == null) {
      // The oldest of so many fading tracks is all but silent.
      voice = music.oldest(_ -> true);
    }
    if (voice != null) {
      voice.start(sound, plays++, 1, 1, 0);
      voice.fadeIn(FADE_IN_SECONDS);
    }
  }

  /** Fades the music out. */
  public synchronized void stopMusic() {
    music.stop(Voice::isPlaying, FADE_OUT_SECONDS);
  }

  /** Makes the music quieter, as for a pause, or brings it back. */
  public synchronized void duckMusic(boolean ducked) {
    this.ducked = ducked;
    rampVolumes(DUCK_SECONDS);
  }

  /** Takes a slider's position, 0 to 1. */
  public synchronized void setMusicVolume(double volume) {
    musicGain = gainOf(volume);
    rampVolumes(VOLUME_SECONDS);
  }

  /** Takes a slider's position, 0 to 1. */
  public synchronized void setEffectsVolume(double volume) {
    effectsGain = gainOf(volume);
    rampVolumes(VOLUME_SECONDS);
  }

  /** Silences everything. Sounds run on unheard, and the volumes are kept. */
  public synchronized void setMuted(boolean muted) {
    this.muted = muted;
    rampVolumes(VOLUME_SECONDS);
  }

  /** Loads sounds in the background. Without this an effect is a little late the first time. */
  public void preload(Collection<SoundId> sounds) {
    sounds.forEach(store::load);
  }

  /** Fades out and frees every sound of a bank, its music included. */
  public synchronized void unload(String bank) {
    store.unload(bank);
    effects.stop(voice -> voice.holdsBank(bank), VOLUME_SECONDS);
    music.stop(voice -> voice.holdsBank(bank), FADE_OUT_SECONDS);
  }

  /**
   * Fills the buffer with the next frames: left then right, 44,100 a second, between -1 and 1. It
   * allocates nothing.
   */
  public synchronized void mix(float[] stereo) {
    Arrays.fill(stereo, 0);
    int frames = stereo.length / 2;
    for (int first = 0; first < frames; first += Bus.BLOCK) {
      int count = Math.min(Bus.BLOCK, frames - first);
      effects.addTo(stereo, first, count);
      music.addTo(stereo, first, count);
    }
    limiter.apply(stereo);
    framesMixed += frames;
  }

  /** Squares a slider's position, so that its middle sounds about half as loud. */
  static double gainOf(double volume) {
    double position = clamp(volume, 0, 1, 0);
    return position * position;
  }

  private synchronized void start(Sound sound, double gain, double pitch, double pan) {
    makeRoom(voice -> voice.isPlaying() && voice.holds(sound), MAX_OF_ONE_EFFECT);
    makeRoom(Voice::isPlaying, MAX_EFFECTS);
    Voice voice = effects.oldest(Voice::isIdle);
    if (voice != null) {
      boolean repeat = sound.notePlay(framesMixed, pitch);
      double detune = repeat ? random.nextDouble(-PITCH_VARIATION, PITCH_VARIATION) : 0;
      voice.start(sound, plays++, gain, pitch * (1 + detune), pan);
    }
  }

  private void makeRoom(Predicate<Voice> among, int cap) {
    Voice oldest = effects.oldest(among);
    if (oldest != null && effects.count(among) >= cap) {
      oldest.stop(STEAL_SECONDS);
    }
  }

  private void rampVolumes(double seconds) {
    // Saved settings hold from the first frame: a muted app does not start with a blip.
    double time = framesMixed == 0 ? 0 : seconds;
    effects.volume().moveTo(muted ? 0 : effectsGain, time);
    music.volume().moveTo(muted ? 0 : musicGain * (ducked ? DUCKED_GAIN : 1), time);
  }

  private static double clamp(double value, double min, double max, double ifNotANumber) {
    return Double.isNaN(value) ? ifNotANumber : Math.clamp(value, min, max);
  }
}
