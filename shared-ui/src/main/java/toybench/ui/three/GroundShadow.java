package toybench.ui.three;

import javafx.scene.Node;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;

/**
 * A {@link ShadowMask} on the ground. Draw it after the ground, with no depth test, and before
 * whatever stands there. Its mesh is cut down to the shaded part, which saves filling the rest.
 */
public final class GroundShadow {
  private final int pixels;
  private final int[] argb;
  private final WritableImage image;
  private final TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
  private final MeshView view = new MeshView(mesh);
  private final Tint tint;
  private final int rgb;
  private final float[] points = new float[12];
  private final float[] uvs = new float[8];

  /** Takes masks of this many pixels a side. The colour is 0xRRGGBB. */
  public GroundShadow(int pixels, int rgb) {
    this.pixels = pixels;
    this.rgb = rgb;
    argb = new int[pixels * pixels];
    image = new WritableImage(pixels, pixels);
    tint = new Tint(Color.WHITE);
    tint.material().setDiffuseMap(image);
    view.setMaterial(tint.material());
    mesh.getNormals().setAll(0, 1, 0);
    mesh.getFaces().setAll(0, 0, 0, 1, 0, 1, 2, 0, 2, 0, 0, 0, 2, 0, 2, 3, 0, 3);
    cover(0, 0, pixels, pixels, 1);
  }

  /** The node to add to a scene. Its transforms are the caller's. */
  public Node node() {
    return view;
  }

  /** Another node that shows the same shadow, for a copy of the thing that casts it. */
  public Node twin() {
    MeshView twin = new MeshView(mesh);
    twin.setMaterial(tint.material());
    return twin;
  }

  public void setOpacity(double opacity) {
    tint.setOpacity(opacity);
  }

  public void show(ShadowMask mask) {
    show(mask, 0, 0, Double.POSITIVE_INFINITY);
  }

  /**
   * Shows a mask centred at (x, z), cut off where the ground ends, {@code edge} from the origin.
   */
  public void show(ShadowMask mask, double x, double z, double edge) {
    int left = pixels - 1;
    int top = pixels - 1;
    int right = 0;
    int bottom = 0;
    double pixel = mask.side() / pixels;
    for (int row = 0; row < pixels; row++) {
      boolean rowOnGround = onGround(row, z, pixel, edge);
      for (int column = 0; column < pixels; column++) {
        boolean shaded = rowOnGround && onGround(column, x, pixel, edge);
        int alpha = shaded ? (int) (255 * mask.shade(column, row)) : 0;
        argb[row * pixels + column] = alpha << 24 | rgb;
        if (alpha > 0) {
          left = Math.min(left, column);
          right = Math.max(right, column);
          top = Math.min(top, row);
          bottom = row;
        }
      }
    }
    image
        .getPixelWriter()
        .setPixels(0, 0, pixels, pixels, PixelFormat.getIntArgbInstance(), argb, 0, pixels);
    cover(left - 0.5f, top - 0.5f, right + 1.5f, bottom + 1.5f, (float) mask.side());
  }

  /** The outermost pixels stay clear, as textures repeat. */
  private boolean onGround(int index, double centre, double pixel, double edge) {
    return index > 0
        && index < pixels - 1
        && Math.abs(centre + (index + 0.5 - pixels / 2.0) * pixel) < edge - pixel / 2;
  }

  private void cover(float left, float top, float right, float bottom, float side) {
    for (int corner = 0; corner < 4; corner++) {
      float u = (corner < 2 ? left : right) / pixels;
      float v = (corner == 0 || corner == 3 ? top : bottom) / pixels;
      uvs[2 * corner] = u;
      uvs[2 * corner + 1] = v;
      points[3 * corner] = (u - 0.5f) * side;
      points[3 * corner + 2] = (v - 0.5f) * side;
    }
    mesh.getPoints().setAll(points);
    mesh.getTexCoords().setAll(uvs);
  }
}
