package toybench.ui.sound;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** A mixer over WAV files in memory, whose background loading runs only when a test says. */
final class Shelf {
  final Map<SoundId, byte[]> files = new HashMap<>();
  final List<SoundId> reads = new ArrayList<>();
  final List<String> log = new ArrayList<>();
  final List<Runnable> background = new ArrayList<>();
  final Mixer mixer =
      new Mixer(
          new SoundStore(
              id -> {
                reads.add(id);
                return files.containsKey(id) ? new ByteArrayInputStream(files.get(id)) : null;
              },
              background::add,
              log::add));

  SoundId tone(String name, double hertz, double level, double seconds) {
    return put(name, wav(Mixer.RATE, seconds, t -> level * Math.sin(2 * Math.PI * hertz * t)));
  }

  /** A level that rises in 20 ms and stays: the mix then shows gains, and clicks, directly. */
  SoundId steady(String name, double level) {
    return put(name, wav(Mixer.RATE, 4, t -> level * Math.min(1, t / 0.02)));
  }

  SoundId put(String name, byte[] file) {
    SoundId id = new SoundId("test", name);
    files.put(id, file);
    return id;
  }

  void finishLoading() {
    background.forEach(Runnable::run);
    background.clear();
  }

  /** The left channel of the next seconds. */
  float[] listen(double seconds) {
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

  static byte[] wav(int rate, double seconds, DoubleUnaryOperator signal) {
    int frames = (int) Math.round(seconds * rate);
    ByteBuffer pcm = ByteBuffer.allocate(2 * frames).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < frames; i++) {
      pcm.putShort((short) Math.round(signal.applyAsDouble(i / (double) rate) * Short.MAX_VALUE));
    }
    AudioFormat format = new AudioFormat(rate, 16, 1, true, false);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      AudioSystem.write(
          new AudioInputStream(new ByteArrayInputStream(pcm.array()), format, frames),
          AudioFileFormat.Type.WAVE,
          file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }
}
