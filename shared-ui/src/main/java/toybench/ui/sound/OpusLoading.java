package toybench.ui.sound;

import static toybench.ui.sound.SoundFile.LEAD_PACKETS;
import static toybench.ui.sound.SoundFile.PACKET_FRAMES;

import io.github.jaredmdobson.concentus.OpusDecoder;
import io.github.jaredmdobson.concentus.OpusException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Decodes a {@link SoundFile}. */
final class OpusLoading implements Loading {
  /** About half a second. */
  private static final int SLICE_PACKETS = 24;

  private final ByteBuffer file;
  private final OpusDecoder decoder;
  private final short[] stereo;
  private final boolean looped;
  private final short[] packet = new short[2 * PACKET_FRAMES];

  /** The decoded frames that run into the first. In a loop they are a second copy of its end. */
  private final short[] lead;

  private int filled;

  OpusLoading(byte[] bytes) throws IOException {
    check(bytes);
    file = ByteBuffer.wrap(bytes);
    stereo = new short[2 * file.getInt()];
    looped = file.get() != 0;
    try {
      decoder = new OpusDecoder(SoundFile.OPUS_RATE, 2);
    } catch (OpusException e) {
      throw new IOException(e.getMessage(), e);
    }
    for (int n = 0; n < LEAD_PACKETS; n++) {
      decodePacket();
    }
    lead = packet.clone();
  }

  @Override
  public Samples more() throws IOException {
    for (int n = 0; n < SLICE_PACKETS && filled < stereo.length; n++) {
      decodePacket();
      int count = Math.min(packet.length, stereo.length - filled);
      System.arraycopy(packet, 0, stereo, filled, count);
      filled += count;
    }
    if (filled < stereo.length) {
      // The last packet's worth is held back, since closing a loop may yet change it.
      return new Samples(stereo, filled / 2 - PACKET_FRAMES);
    }
    if (looped) {
      closeLoop();
    }
    return new Samples(stereo, filled / 2);
  }

  private void decodePacket() throws IOException {
    int length = file.getShort();
    try {
      decoder.decode(file.array(), file.position(), length, packet, 0, PACKET_FRAMES, false);
    } catch (OpusException e) {
      throw new IOException(e.getMessage(), e);
    }
    file.position(file.position() + length);
  }

  /**
   * The codec errs differently at the two ends of a loop, which would leave a step between them. So
   * the end fades into the lead, which the first frame follows exactly.
   */
  private void closeLoop() {
    int frames = Math.min(PACKET_FRAMES, stereo.length / 2);
    for (int back = 0; back < 2 * frames; back++) {
      int framesFromEnd = back / 2;
      float own = framesFromEnd / (float) frames;
      int index = stereo.length - 1 - back;
      stereo[index] =
          (short) Math.round(stereo[index] * own + lead[lead.length - 1 - back] * (1 - own));
    }
  }

  /** Opus decodes almost any bytes, and damaged ones as loud noise. */
  private static void check(byte[] bytes) throws IOException {
    int length = bytes.length - Integer.BYTES;
    CRC32 checksum = new CRC32();
    checksum.update(bytes, 0, Math.max(0, length));
    if (length <= 0 || (int) checksum.getValue() != ByteBuffer.wrap(bytes).getInt(length)) {
      throw new IOException("it is damaged or cut short");
    }
  }
}
