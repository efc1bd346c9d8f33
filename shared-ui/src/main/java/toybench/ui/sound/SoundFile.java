package toybench.ui.sound;

import io.github.jaredmdobson.concentus.OpusApplication;
import io.github.jaredmdobson.concentus.OpusEncoder;
import io.github.jaredmdobson.concentus.OpusException;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * The format of a baked sound: its number of frames, whether it loops, Opus packets that each
 * follow their length, and a CRC-32 of all that.
 *
 * <p>Opus has no 44.1 kHz mode, so it is told that our frames are 48 kHz. Nothing is resampled, and
 * a loop keeps its exact length. That is also why this is not an Ogg file: any other player would
 * play it too fast.
 */
public final class SoundFile {
  static final int OPUS_RATE = 48_000;
  static final int PACKET_FRAMES = 960;

  /** These come before the first frame, so the codec has settled by then. A loop's hold its end. */
  static final int LEAD_PACKETS = 6;

  private static final int BITS_PER_SECOND = 112_000;
  private static final int MAX_PACKET_BYTES = 1275;

  /** From 5 up the encoder searches for a pitch, which slows the build. */
  private static final int COMPLEXITY = 4;

  private SoundFile() {}

  /** Encodes frames, left then right, at 44.1 kHz. The same frames always give the same bytes. */
  public static byte[] encode(short[] stereo, boolean looped) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    CRC32 checksum = new CRC32();
    try (DataOutputStream out = new DataOutputStream(new CheckedOutputStream(file, checksum))) {
      int frames = stereo.length / 2;
      out.writeInt(frames);
      out.writeBoolean(looped);
      OpusEncoder encoder = encoder();
      byte[] packet = new byte[MAX_PACKET_BYTES];
      for (int first = -LEAD_PACKETS * PACKET_FRAMES; first < frames; first += PACKET_FRAMES) {
        // Reading ahead by the codec's delay makes a decoded packet start on the frame "first".
        short[] slice = slice(stereo, first + encoder.getLookahead(), looped);
        int length = encoder.encode(slice, 0, PACKET_FRAMES, packet, 0, packet.length);
        out.writeShort(length);
        out.write(packet, 0, length);
      }
      out.writeInt((int) checksum.getValue());
    } catch (OpusException e) {
      throw new IOException("Opus cannot encode the sound", e);
    }
    return file.toByteArray();
  }

  /** All of a file's frames, as the mixer gets them. */
  public static short[] decode(byte[] file) throws IOException {
    Loading loading = new OpusLoading(file);
    Samples samples = loading.more();
    while (!samples.isWhole()) {
      samples = loading.more();
    }
    return samples.stereo();
  }

  private static OpusEncoder encoder() throws OpusException {
    // This application leaves out the speech coder, and keeps to the one for music.
    OpusEncoder encoder =
        new OpusEncoder(OPUS_RATE, 2, OpusApplication.OPUS_APPLICATION_RESTRICTED_LOWDELAY);
    encoder.setBitrate(BITS_PER_SECOND);
    encoder.setUseConstrainedVBR(false);
    encoder.setComplexity(COMPLEXITY);
    return encoder;
  }

  /** One packet's frames. Beyond its ends a loop goes round again, and anything else is silent. */
  private static short[] slice(short[] stereo, int firstFrame, boolean looped) {
    short[] slice = new short[2 * PACKET_FRAMES];
    for (int i = 0; i < slice.length; i++) {
      int index = 2 * firstFrame + i;
      if (index >= 0 && index < stereo.length) {
        slice[i] = stereo[index];
      } else if (looped && stereo.length > 0) {
        slice[i] = stereo[Math.floorMod(index, stereo.length)];
      }
    }
    return slice;
  }
}
