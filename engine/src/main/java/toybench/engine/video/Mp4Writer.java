package toybench.engine.video;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.encode.RateControl;
import org.jcodec.codecs.h264.io.model.SliceType;
import org.jcodec.common.Codec;
import org.jcodec.common.MuxerTrack;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.VideoEncoder;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.io.SeekableByteChannel;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Picture;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.muxer.MP4Muxer;
import toybench.engine.document.UserFiles;
import toybench.engine.model.Pixels;

/** A silent H.264 MP4. The file appears only when it is whole. Use it from one thread. */
public final class Mp4Writer implements AutoCloseable {
  private final Path file;
  private final Path unfinished;
  private final int framesPerSecond;
  private final SeekableByteChannel channel;
  private final MP4Muxer muxer;
  private final MuxerTrack track;
  private final H264Encoder encoder = new H264Encoder(new FixedQuality());
  private final Picture picture;
  private final ByteBuffer encoded;
  private int frames;

  /** The width and the height must be even. */
  public Mp4Writer(Path file, int width, int height, int framesPerSecond) throws IOException {
    this.file = file;
    this.framesPerSecond = framesPerSecond;
    unfinished = UserFiles.temporaryBeside(file);
    channel = NIOUtils.writableChannel(unfinished.toFile());
    muxer = MP4Muxer.createMP4MuxerToChannel(channel);
    track =
        muxer.addVideoTrack(
            Codec.H264,
            VideoCodecMeta.createSimpleVideoCodecMeta(new Size(width, height), ColorSpace.YUV420J));
    encoder.setKeyInterval(framesPerSecond);
    picture = Picture.create(width, height, ColorSpace.YUV420J);
    encoded = ByteBuffer.allocate(width * height * 3);
  }

  public void add(Pixels frame) throws IOException {
    convert(frame);
    VideoEncoder.EncodedFrame result = encoder.encodeFrame(picture, encoded.clear());
    Packet.FrameType type = result.isKeyFrame() ? Packet.FrameType.KEY : Packet.FrameType.INTER;
    track.addFrame(
        Packet.createPacket(result.getData(), frames, framesPerSecond, 1, frames, type, null));
    frames++;
  }

  public void finish() throws IOException {
    muxer.finish();
    channel.close();
    Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Without {@link #finish}, leaves nothing behind. */
  @Override
  public void close() throws IOException {
    channel.close();
    Files.deleteIfExists(unfinished);
  }

  /**
   * To BT.601 in video range, which players assume of a file that does not say. JCodec's own
   * conversion is to full range, and would show with burnt-out creams. Its samples are less 128.
   */
  private void convert(Pixels frame) {
    int width = frame.width();
    byte[] luma = picture.getPlaneData(0);
    byte[] blue = picture.getPlaneData(1);
    byte[] red = picture.getPlaneData(2);
    for (int y = 0; y < frame.height(); y += 2) {
      for (int x = 0; x < width; x += 2) {
        int blueSum = 0;
        int redSum = 0;
        for (int corner = 0; corner < 4; corner++) {
          int at = (y + corner / 2) * width + x + corner % 2;
          int r = (frame.argb()[at] >> 16) & 0xff;
          int g = (frame.argb()[at] >> 8) & 0xff;
          int b = frame.argb()[at] & 0xff;
          luma[at] = (byte) (((66 * r + 129 * g + 25 * b + 128) >> 8) + 16 - 128);
          blueSum += 112 * b - 38 * r - 74 * g;
          redSum += 112 * r - 94 * g - 18 * b;
        }
        blue[y / 2 * (width / 2) + x / 2] = (byte) ((blueSum + 512) >> 10);
        red[y / 2 * (width / 2) + x / 2] = (byte) ((redSum + 512) >> 10);
      }
    }
  }

  /**
   * JCodec's key frames drift toward magenta unless they are quantised finely, and the frames after
   * them inherit that. The frames between can be coarse, which keeps the file's size down.
   */
  private static final class FixedQuality implements RateControl {
    private static final int KEY_FRAME_QUANTISER = 12;
    private static final int QUANTISER = 24;

    @Override
    public int startPicture(Size size, int maxBytes, SliceType type) {
      return type == SliceType.I ? KEY_FRAME_QUANTISER : QUANTISER;
    }

    @Override
    public int initialQpDelta() {
      return 0;
    }

    @Override
    public int accept(int bits) {
      return 0;
    }
  }
}
