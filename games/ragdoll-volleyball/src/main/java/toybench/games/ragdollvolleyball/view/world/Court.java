package toybench.games.ragdollvolleyball.view.world;

import java.util.SplittableRandom;
import org.joml.Vector3d;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.ui.three.Easing;
import toybench.ui.three.Rgb;

/**
 * The floor and the two side walls. They spread toward the viewer, as if in perspective, so that a
 * parallel camera sees the walls' faces; on the plane of play they are where the rules have them.
 */
final class Court {
  /** The z of the back wall. */
  static final double BACK = -3.2;

  /** How far a side wall moves out for each metre toward the viewer. */
  static final double SPREAD = 0.19;

  static final double SIDE_LINE = 1.7;

  private static final double FRONT = 2.6;
  private static final double FAR = 200;
  private static final double HIGH = 40;
  private static final int ROWS = 12;
  private static final int PLANKS = 9;
  private static final int SURROUND = 0x2F86D6;
  private static final int MAPLE = 0xFFC164;

  private Court() {}

  static Model floor(double halfWidth) {
    ModelBuilder paint = new ModelBuilder();
    Mural level = new Mural(paint, (x, z) -> new Vector3d(x, 0, z));
    Mural court = new Mural(paint, (x, z) -> new Vector3d(x * (1 + SPREAD * z / halfWidth), 0, z));
    for (int band = 0; band < 5; band++) {
      double from = Easing.mix(BACK, -SIDE_LINE, band / 5.0);
      double to = Easing.mix(BACK, -SIDE_LINE, (band + 1) / 5.0);
      level.box(Rgb.mix(SURROUND, Paint.INK, 0.3 * Math.pow(0.5, band)), -FAR, from, FAR, to);
    }
    for (Side side : Side.values()) {
      level.box(SURROUND, side.sign() * (halfWidth - 1), -SIDE_LINE, side.sign() * FAR, SIDE_LINE);
    }
    level.box(SURROUND, -FAR, SIDE_LINE, FAR, FRONT + 0.7);
    level.box(0x2873C4, -FAR, FRONT + 0.7, FAR, FAR);
    level.box(0x7FC2F2, -FAR, FRONT + 0.62, FAR, FRONT + 0.74);
    planks(court, halfWidth);
    for (int way = -1; way <= 1; way += 2) {
      court.box(Paint.WHITE, -halfWidth, way * SIDE_LINE - 0.1, halfWidth, way * SIDE_LINE + 0.1);
      for (double x : new double[] {way * halfWidth / 3, way * (halfWidth - 0.25)}) {
        court.box(Paint.WHITE, x - 0.035, -SIDE_LINE, x + 0.035, SIDE_LINE);
      }
    }
    return paint.build();
  }

  /** The boards are darker between the attack lines. */
  private static void planks(Mural court, double halfWidth) {
    SplittableRandom grain = new SplittableRandom(7);
    for (int plank = 0; plank < PLANKS; plank++) {
      double back = SIDE_LINE * (2.0 * plank / PLANKS - 1);
      double front = SIDE_LINE * (2.0 * (plank + 1) / PLANKS - 1);
      for (int third = 0; third < 3; third++) {
        double x = halfWidth * (2.0 * third / 3 - 1);
        double end = halfWidth * (2.0 * (third + 1) / 3 - 1);
        while (x < end) {
          double next = Math.min(end, x + grain.nextDouble(0.9, 2.2));
          int wood = Rgb.mix(third == 1 ? 0xFF9F4A : MAPLE, 0xE07A2E, 0.07 * grain.nextInt(4));
          court.box(wood, x, back, next, front);
          x = next;
        }
      }
    }
  }

  static Model sideWalls(double halfWidth) {
    ModelBuilder paint = new ModelBuilder();
    for (Side side : Side.values()) {
      int way = side.sign();
      Mural face = new Mural(paint, (z, y) -> new Vector3d(way * (halfWidth + SPREAD * z), y, z));
      face(face, side);
      double edge = halfWidth + SPREAD * FRONT;
      column(new Mural(paint, (out, y) -> new Vector3d(way * (edge + out), y, FRONT)));
    }
    return paint.build();
  }

  /** Plates over crash mats, with a stripe where the ball bounces. */
  private static void face(Mural wall, Side side) {
    int plate = side == Side.LEFT ? 0x49AFC4 : 0x63C4CE;
    int seam = Rgb.mix(plate, Paint.SHADE, 0.45);
    wall.box(plate, BACK, 0, FRONT, HIGH);
    wall.box(Rgb.mix(plate, Paint.SHADE, 0.25), BACK, 0, BACK + 0.35, HIGH);
    for (int row = 2; row <= ROWS; row++) {
      double y = row * BackWall.ROW;
      wall.box(seam, BACK, y - 0.025, FRONT, y + 0.025);
      for (double z = BACK + 0.7; z < FRONT; z += 0.7) {
        wall.oval(Rgb.mix(plate, Paint.WHITE, 0.45), z, y - 0.14, 0.11, 0.035, 6);
      }
    }
    wall.box(Rgb.mix(plate, Paint.WHITE, 0.55), -0.13, 0, 0.13, HIGH);
    int mat = Rgb.mix(Teams.rgb(side), Paint.WHITE, 0.45);
    wall.box(Rgb.mix(mat, Paint.INK, 0.35), BACK, 0, FRONT, 2.05);
    for (int pad = 0; pad < 4; pad++) {
      double from = Easing.mix(BACK, FRONT, pad / 4.0) + 0.07;
      double to = Easing.mix(BACK, FRONT, (pad + 1) / 4.0) - 0.07;
      wall.box(mat, from, 0.08, to, 2);
      wall.box(Rgb.mix(mat, Paint.WHITE, 0.5), from, 1.5, to, 1.7);
    }
  }

  /** The girder at a wall's near end, with warning stripes at its foot. */
  private static void column(Mural end) {
    double width = 0.46;
    int web = 0x2673A8;
    end.box(web, 0.08, 0, width - 0.08, HIGH);
    end.box(Paint.STEEL, 0, 0, 0.08, HIGH);
    end.box(Paint.STEEL, width - 0.08, 0, width, HIGH);
    for (double y = 2.3; y < ROWS * BackWall.ROW; y += 0.42) {
      end.rivet(web, width / 2, y);
    }
    end.box(Paint.YELLOW, 0, 0, width, 2.05);
    for (double y = 0.1; y < 1.6; y += 0.46) {
      end.polygon(0x27407E, 0, y, width, y + 0.25, width, y + 0.47, 0, y + 0.22);
    }
    end.box(0x27407E, -0.04, 0, width + 0.04, 0.12);
  }
}
