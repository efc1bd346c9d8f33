package toybench.ui.game;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.ui.sound.Mixer;
import toybench.ui.sound.SoundHost;
import toybench.ui.sound.SoundId;
import toybench.ui.sound.cue.Cue;
import toybench.ui.text.Words;

/**
 * A game's effects and music, loaded for as long as its view is open.
 *
 * @param <E> its effects, where the constant {@code WALL_JUMP} names the sound {@code wall-jump}
 */
public final class SoundBank<E extends Enum<E>> implements AutoCloseable {
  private final SoundHost host;
  private final String bank;
  private final Delay jingle = new Delay();
  private @Nullable SoundId track;
  private double hushLeft;

  /** Starts to load the effects, so that none is late on its first play. */
  public SoundBank(SoundHost host, String bank, Class<E> effects) {
    this.host = host;
    this.bank = bank;
    preload(Stream.of(effects.getEnumConstants()).map(SoundBank::nameOf).toList());
  }

  /** Starts to load effects that have no constant, such as one for each zone of a game. */
  public void preload(Collection<String> effects) {
    host.mixer().preload(effects.stream().map(this::idOf).toList());
  }

  public void play(E effect) {
    play(nameOf(effect));
  }

  public void play(String effect) {
    host.playEffect(idOf(effect), 1, 1, 0);
  }

  /** The numbers are those of {@link Mixer#play(SoundId, double, double, double)}. */
  public void play(E effect, double gain, double pitch, double pan) {
    host.playEffect(idOf(nameOf(effect)), gain, pitch, pan);
  }

  public void play(List<Cue<E>> cues) {
    for (Cue<E> cue : cues) {
      play(cue.effect(), cue.gain(), cue.pitch(), cue.pan());
    }
  }

  /** Plays a jingle after a wait, with the music hushed from now until it is over. */
  public void playJingle(E effect, double waitSeconds, double seconds) {
    jingle.after(waitSeconds, () -> play(effect));
    hush(waitSeconds + seconds);
  }

  /** Drops a jingle that is still waiting, and says whether there was one. Its hush goes on. */
  public boolean dropJingle() {
    boolean waiting = jingle.waiting();
    jingle.cancel();
    return waiting;
  }

  /** Loops a track: now, or once a {@link #hush} is over. One that is playing carries on. */
  public void playMusic(String name) {
    track = idOf(name);
    resume();
  }

  /** Stops the music to make way for a jingle. {@link #advance} brings it back. */
  public void hush(double seconds) {
    hushLeft = seconds;
    host.stopMusic();
  }

  /** Ends a hush at once, as when the moment that it was for is wound back. */
  public void unhush() {
    hushLeft = 0;
    resume();
  }

  /** Call it once a frame, in a game that hushes. */
  public void advance(double seconds) {
    jingle.advance(seconds);
    if (hushLeft > 0) {
      hushLeft -= seconds;
      resume();
    }
  }

  @Override
  public void close() {
    host.mixer().unload(bank);
  }

  private void resume() {
    if (hushLeft <= 0 && track != null) {
      host.playMusic(track);
    }
  }

  private SoundId idOf(String name) {
    return new SoundId(bank, name);
  }

  private static String nameOf(Enum<?> effect) {
    return Words.keyOf(effect).replace('_', '-');
  }
}
