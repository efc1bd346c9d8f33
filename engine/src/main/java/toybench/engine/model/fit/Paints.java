package toybench.engine.model.fit;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import toybench.engine.model.Part;
import toybench.engine.model.Pixels;

/** Mixes the colours that a soup shows at some points into one. */
final class Paints {
  private final Soup soup;
  private final Facet facet = new Facet();
  private final Vector3f shares = new Vector3f();

  /** Blue, green and red, each weighted by alpha, and then alpha. */
  private final float[] sums = new float[4];

  private int samples;

  Paints(Soup soup) {
    this.soup = soup;
  }

  /** Adds the colour of a triangle under a point, or at its edge if the point is beyond that. */
  void add(int triangle, Vector3fc point) {
    samples++;
    Part part = soup.part(soup.indices()[triangle * 3]);
    int tint = part.surface().tint();
    Pixels texture = part.surface().texture();
    if (texture == null) {
      add(0xffffffff, tint, 1);
      return;
    }
    facet.set(soup, soup.indices(), triangle).shares(point, shares);
    float x = -0.5f;
    float y = -0.5f;
    for (int corner = 0; corner < 3; corner++) {
      int at = soup.local(soup.indices()[triangle * 3 + corner]) * 2;
      x += shares.get(corner) * part.geometry().uvs()[at] * texture.width();
      y += shares.get(corner) * part.geometry().uvs()[at + 1] * texture.height();
    }
    int left = (int) Math.floor(x);
    int top = (int) Math.floor(y);
    float right = Math.clamp(x - left, 0, 1);
    float down = Math.clamp(y - top, 0, 1);
    add(pixel(texture, left, top), tint, (1 - right) * (1 - down));
    add(pixel(texture, left + 1, top), tint, right * (1 - down));
    add(pixel(texture, left, top + 1), tint, (1 - right) * down);
    add(pixel(texture, left + 1, top + 1), tint, right * down);
  }

  /** The mean of what was added, as ARGB. It starts the next mix. */
  int take() {
    int argb = Math.min(255, Math.round(sums[3] / samples)) << 24;
    for (int channel = 0; channel < 3 && sums[3] > 0; channel++) {
      argb |= Math.min(255, Math.round(sums[channel] / sums[3])) << (channel * 8);
    }
    Arrays.fill(sums, 0);
    samples = 0;
    return argb;
  }

  private void add(int argb, int tint, float share) {
    float alpha = share * product(argb, tint, 3);
    sums[3] += alpha;
    for (int channel = 0; channel < 3; channel++) {
      sums[channel] += alpha * product(argb, tint, channel);
    }
  }

  private static float product(int one, int other, int channel) {
    return ((one >> (channel * 8)) & 0xff) * ((other >> (channel * 8)) & 0xff) * (1 / 255f);
  }

  private static int pixel(Pixels texture, int x, int y) {
    int row = Math.floorMod(y, texture.height());
    return texture.argb()[row * texture.width() + Math.floorMod(x, texture.width())];
  }
}
