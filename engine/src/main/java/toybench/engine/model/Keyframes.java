package toybench.engine.model;

import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Reads a channel's value between its keys. */
final class Keyframes {
  private Keyframes() {}

  static void sample(Clip.Channel channel, float seconds, Vector3f out) {
    int key = keyAt(channel, seconds);
    float progress = progress(channel, key, seconds);
    float[] values = channel.values();
    int at = key * 3;
    out.set(values[at], values[at + 1], values[at + 2]);
    if (progress > 0) {
      out.add(
          (values[at + 3] - out.x) * progress,
          (values[at + 4] - out.y) * progress,
          (values[at + 5] - out.z) * progress);
    }
  }

  static void sample(Clip.Channel channel, float seconds, Quaternionf out) {
    int key = keyAt(channel, seconds);
    float progress = progress(channel, key, seconds);
    float[] values = channel.values();
    int at = key * 4;
    out.set(values[at], values[at + 1], values[at + 2], values[at + 3]);
    if (progress > 0) {
      float x = values[at + 4];
      float y = values[at + 5];
      float z = values[at + 6];
      float w = values[at + 7];
      // q and -q are the same rotation; the nearer one turns the short way round.
      float next = out.x * x + out.y * y + out.z * z + out.w * w < 0 ? -progress : progress;
      out.mul(1 - progress).add(x * next, y * next, z * next, w * next).normalize();
    }
  }

  /** The last key at or before the time, or the first key. */
  private static int keyAt(Clip.Channel channel, float seconds) {
    int found = Arrays.binarySearch(channel.times(), seconds);
    return found >= 0 ? found : Math.max(0, -found - 2);
  }

  private static float progress(Clip.Channel channel, int key, float seconds) {
    float[] times = channel.times();
    if (channel.stepped() || key == times.length - 1 || seconds <= times[key]) {
      return 0;
    }
    return (seconds - times[key]) / (times[key + 1] - times[key]);
  }
}
