package toybench.ui.sound;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.DoubleUnaryOperator;

/** A mixer over sounds in memory. Its background work waits until a test listens. */
final class Shelf {
  final Map<SoundId, SoundStore.Source> sources = new HashMap<>();
  final List<SoundId> reads = new ArrayList<>();
  final List<String> log = new ArrayList<>();
  final Queue<Runnable> background = new ArrayDeque<>();
  final Mixer mixer = new Mixer(new SoundStore(this::open, background::add, log::add));

  SoundId tone(String name, double hertz, double level, double seconds) {
    return put(name, seconds, t -> level * Math.sin(2 * Math.PI * hertz * t));
  }

  /** A level that rises in 20 ms and stays: the mix then shows gains, and clicks, directly. */
  SoundId steady(String name, double level) {
    return put(name, 4, t -> level * Math.min(1, t / 0.02));
  }

  /** A sound that has been through no codec, so its levels are exact. */
  SoundId put(String name, double seconds, DoubleUnaryOperator signal) {
    short[] stereo = frames(seconds, signal);
    return put(name, _ -> () -> new Samples(stereo, stereo.length / 2));
  }

  SoundId put(String name, SoundStore.Source source) {
    SoundId id = new SoundId("test", name);
    sources.put(id, source);
    return id;
  }

  SoundId file(String name, byte[] file) {
    return put(name, _ -> new OpusLoading(file));
  }

  void finishLoading() {
    while (!background.isEmpty()) {
      background.remove().run();
    }
  }

  /** The left channel of the next seconds, once everything has loaded. */
  float[] listen(double seconds) {
    finishLoading();
    return listenWithoutLoading(seconds);
  }

  float[] listenWithoutLoading(double seconds) {
    float[] left = new float[(int) Math.round(seconds * Mixer.RATE)];
    float[] stereo = new float[2 * left.length];
    mixer.mix(stereo);
    for (int i = 0; i < left.length; i++) {
      left[i] = stereo[2 * i];
    }
    return left;
  }

  double levelAfter(double seconds) {
    float[] heard = listen(seconds);
    return heard[heard.length - 1];
  }

  static short[] frames(double seconds, DoubleUnaryOperator signal) {
    short[] stereo = new short[2 * (int) Math.round(seconds * Mixer.RATE)];
    for (int frame = 0; frame < stereo.length / 2; frame++) {
      double level = signal.applyAsDouble(frame / (double) Mixer.RATE);
      stereo[2 * frame] = (short) Math.round(level * Short.MAX_VALUE);
      stereo[2 * frame + 1] = stereo[2 * frame];
    }
    return stereo;
  }

  private Loading open(SoundId id) throws IOException {
    reads.add(id);
    return sources.getOrDefault(id, SoundStore::openResource).open(id);
  }
}
