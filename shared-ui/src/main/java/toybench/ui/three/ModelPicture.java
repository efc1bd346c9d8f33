package toybench.ui.three;

import javafx.geometry.Point3D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import toybench.engine.model.Bounds;

/**
 * Draws a posed model off screen, lit and filling the frame. Use it on the JavaFX thread.
 *
 * @param yaw where the camera stands, in degrees about Y: 0 is on +Z and 90 on +X
 * @param pitch how far above the model the camera stands, in degrees
 */
public record ModelPicture(int width, int height, double yaw, double pitch, Color background) {
  private static final double FIELD_OF_VIEW = 24;
  private static final double FRAME_FILLED = 0.9;
  private static final int LARGEST_RENDER = 4096;
  private static final int MOST_SAMPLES = 3;

  /** JavaFX loses precision on very small and very large scenes, so every model is this big. */
  private static final double STAGE_SIZE = 10;

  /** A picture with a transparent background. */
  public ModelPicture(int width, int height, double yaw, double pitch) {
    this(width, height, yaw, pitch, Color.TRANSPARENT);
  }

  /** Draws the view in its current pose. The view itself is left where it is. */
  public Image render(ModelView view) {
    ModelView subject = view.copy();
    Bounds bounds = subject.pose().bounds();
    double size = Math.max(bounds.width(), Math.max(bounds.height(), bounds.depth()));
    double scale = size > 0 ? STAGE_SIZE / size : 1;
    Vector3f centre = bounds.centre();
    subject
        .node()
        .getTransforms()
        .addAll(new Scale(scale, scale, scale), new Translate(-centre.x, -centre.y, -centre.z));

    // The key shines over the camera's left shoulder.
    Vector3d key = new Vector3d(0.4, -0.6, -0.7).rotateY(Math.toRadians(yaw));
    Group stage = new Group(LightRig.warm(new Point3D(key.x, key.y, key.z)), subject.node());
    // Supersampling, since not every driver multisamples off screen.
    int samples = Math.clamp(LARGEST_RENDER / Math.max(width, height), 1, MOST_SAMPLES);
    SubScene picture =
        new SubScene(stage, width * samples, height * samples, true, SceneAntialiasing.DISABLED);
    picture.setCamera(frame(subject, centre, scale).camera());
    // A SubScene draws nothing until it belongs to a Scene.
    Scene scene =
        new Scene(new Group(picture), picture.getWidth(), picture.getHeight(), background);
    return shrink(scene.snapshot(null), samples);
  }

  /** Finds the nearest place from which the camera sees every vertex. */
  private Lens frame(ModelView subject, Vector3f centre, double scale) {
    Matrix3d toWorld = new Matrix3d().rotateY(Math.toRadians(yaw)).rotateX(-Math.toRadians(pitch));
    Matrix3d toCamera = toWorld.transpose(new Matrix3d()).scale(scale);
    double slopeY = Math.tan(Math.toRadians(FIELD_OF_VIEW) / 2) * FRAME_FILLED;
    Wedge across = new Wedge(slopeY * width / height);
    Wedge upright = new Wedge(slopeY);
    Vector3d point = new Vector3d();
    for (PosedMesh mesh : subject.meshes()) {
      float[] positions = mesh.positions();
      for (int at = 0; at < positions.length; at += 3) {
        point.set(positions[at], positions[at + 1], positions[at + 2]).sub(centre).mul(toCamera);
        across.include(point.x, point.z);
        upright.include(point.y, point.z);
      }
    }
    double distance = Math.max(STAGE_SIZE, Math.max(across.distance(), upright.distance()));
    Vector3d eye = new Vector3d(across.middle(), upright.middle(), distance).mul(toWorld);
    Vector3d target = new Vector3d(across.middle(), upright.middle(), 0).mul(toWorld);
    Lens lens = new Lens();
    lens.setFieldOfView(FIELD_OF_VIEW);
    lens.setClip(Math.max(0.1, distance - STAGE_SIZE), distance + STAGE_SIZE);
    lens.lookAt(eye.x, eye.y, eye.z, target.x, target.y, target.z);
    return lens;
  }

  private Image shrink(Image large, int samples) {
    int stride = width * samples;
    var format = PixelFormat.getIntArgbPreInstance();
    int[] rows = new int[stride * samples];
    int[] row = new int[width];
    WritableImage image = new WritableImage(width, height);
    for (int y = 0; y < height; y++) {
      large.getPixelReader().getPixels(0, y * samples, stride, samples, format, rows, 0, stride);
      for (int x = 0; x < width; x++) {
        row[x] = 0;
        for (int shift = 0; shift < 32; shift += 8) {
          int sum = 0;
          for (int i = 0; i < samples * samples; i++) {
            sum += rows[i / samples * stride + x * samples + i % samples] >>> shift & 0xff;
          }
          row[x] |= (sum / (samples * samples)) << shift;
        }
      }
      image.getPixelWriter().setPixels(0, y, width, 1, format, row, 0, width);
    }
    return image;
  }

  /** Two opposite sides of the view, pushed out until they hold every point. */
  private static final class Wedge {
    private final double slope;
    private double low = STAGE_SIZE;
    private double high = -STAGE_SIZE;

    Wedge(double slope) {
      this.slope = slope;
    }

    void include(double sideways, double towardCamera) {
      low = Math.min(low, sideways - towardCamera * slope);
      high = Math.max(high, sideways + towardCamera * slope);
    }

    double middle() {
      return (low + high) / 2;
    }

    double distance() {
      return (high - low) / (2 * slope);
    }
  }
}
