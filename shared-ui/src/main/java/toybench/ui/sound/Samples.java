package toybench.ui.sound;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** A decoded sound: interleaved 16-bit samples in one or two channels, at {@code rate} hertz. */
record Samples(short[] data, int channels, double rate) {
  static final Samples NONE = new Samples(new short[0], 1, Mixer.RATE);

  /** Over six minutes of stereo. A header that claims more is damaged. */
  private static final long MAX_BYTES = 64 << 20;

  static Samples read(InputStream wav) throws IOException, UnsupportedAudioFileException {
    try (AudioInputStream stream = AudioSystem.getAudioInputStream(new BufferedInputStream(wav))) {
      AudioFormat format = stream.getFormat();
      int channels = format.getChannels();
      float rate = format.getSampleRate();
      if (channels > 2
          || rate < 1
          || !format.matches(new AudioFormat(rate, 16, channels, true, false))) {
        throw new UnsupportedAudioFileException("it is not 16-bit mono or stereo: " + format);
      }
      long size = stream.getFrameLength() * format.getFrameSize();
      if (size < 0 || size > MAX_BYTES) {
        throw new IOException("it claims to hold " + size + " bytes");
      }
      byte[] bytes = new byte[(int) size];
      if (stream.readNBytes(bytes, 0, bytes.length) < size) {
        throw new IOException("it is cut short");
      }
      short[] data = new short[bytes.length / Short.BYTES];
      ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(data);
      return new Samples(data, channels, rate);
    }
  }

  int frames() {
    return data.length / channels;
  }

  /** The level between two frames, -1 to 1, on a Catmull-Rom curve through their neighbours. */
  float at(double position, int channel, boolean looped) {
    int frame = (int) position;
    float t = (float) (position - frame);
    float from = level(frame, channel, looped);
    if (t == 0) {
      return from;
    }
    float before = level(frame - 1, channel, looped);
    float to = level(frame + 1, channel, looped);
    float after = level(frame + 2, channel, looped);
    float cubic = 3 * (from - to) + after - before;
    float square = 2 * before - 5 * from + 4 * to - after;
    return from + 0.5f * t * (to - before + t * (square + t * cubic));
  }

  private float level(int frame, int channel, boolean looped) {
    int index = frame * channels + channel;
    if (index < 0 || index >= data.length) {
      if (!looped) {
        return 0;
      }
      index = Math.floorMod(index, data.length);
    }
    return data[index] / 32768f;
  }
}
