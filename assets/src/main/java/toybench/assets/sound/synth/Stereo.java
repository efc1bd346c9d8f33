package toybench.assets.sound.synth;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** A recording in two channels of one length, and the last steps that make it a file. */
public record Stereo(Wave left, Wave right, boolean looped) {
  private static final double KNEE = 0.6;
  private static final double CEILING = 0.9;
  private static final double INAUDIBLE = Wave.gainOf(-66);
  private static final double ROOM_SECONDS = 0.7;

  /** Finishes a mono effect: sets it in a small room, {@code wet} from 0 to 1, at a loudness. */
  public static Stereo effect(Wave wave, double wet, double decibels) {
    double seconds = wave.samples().length / (double) Wave.RATE;
    return new Stage(seconds, ROOM_SECONDS).place(wave, 0, 1, 0, wet).record().asEffect(decibels);
  }

  /** Sets the loudness, drops the silence at the end, and starts and ends at zero. */
  public Stereo asEffect(double decibels) {
    Stereo loud = atLoudness(decibels);
    int length = Math.max(audibleLength(loud.left), audibleLength(loud.right));
    Curve fadeIn = Curve.through(0, 0, 0.001, 1);
    return loud.each(wave -> new Wave(Arrays.copyOf(wave.samples(), length)).shaped(fadeIn));
  }

  /**
   * Cuts at {@code seconds} and mixes what rings on into the start, so that the seam is unheard.
   */
  public Stereo asLoop(double seconds, double decibels) {
    int length = Wave.lengthOf(seconds);
    return new Stereo(wrapped(left.samples(), length), wrapped(right.samples(), length), true)
        .atLoudness(decibels);
  }

  /** 16-bit frames, left then right. */
  public short[] frames() {
    short[] stereo = new short[2 * left.samples().length];
    for (int i = 0; i < left.samples().length; i++) {
      stereo[2 * i] = (short) Math.round(left.samples()[i] * Short.MAX_VALUE);
      stereo[2 * i + 1] = (short) Math.round(right.samples()[i] * Short.MAX_VALUE);
    }
    return stereo;
  }

  public void writeWav(Path file) throws IOException {
    int frames = left.samples().length;
    ByteBuffer bytes = ByteBuffer.allocate(4 * frames).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asShortBuffer().put(frames());
    AudioFormat format = new AudioFormat(Wave.RATE, 16, 2, true, false);
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, frames),
        AudioFileFormat.Type.WAVE,
        file.toFile());
  }

  private Stereo atLoudness(double decibels) {
    double gain = Wave.gainOf(decibels) * 2 / left.plus(right, 1).loudness();
    return each(wave -> underCeiling(wave.samples(), gain));
  }

  private Stereo each(UnaryOperator<Wave> change) {
    return new Stereo(change.apply(left), change.apply(right), looped);
  }

  /** Scales, and bends the few samples above the knee so that they never reach the ceiling. */
  private static Wave underCeiling(float[] samples, double gain) {
    float[] bent = new float[samples.length];
    double room = CEILING - KNEE;
    for (int i = 0; i < bent.length; i++) {
      double level = samples[i] * gain;
      double over = Math.abs(level) - KNEE;
      bent[i] =
          (float) (over > 0 ? Math.copySign(KNEE + room * Math.tanh(over / room), level) : level);
    }
    return new Wave(bent);
  }

  private static Wave wrapped(float[] samples, int length) {
    float[] loop = Arrays.copyOf(samples, length);
    for (int i = length; i < samples.length; i++) {
      loop[i % length] += samples[i];
    }
    return new Wave(loop);
  }

  private static int audibleLength(Wave wave) {
    int length = wave.samples().length;
    while (length > 0 && Math.abs(wave.samples()[length - 1]) < INAUDIBLE) {
      length--;
    }
    return length;
  }
}
