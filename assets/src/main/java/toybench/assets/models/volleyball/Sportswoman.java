package toybench.assets.models.volleyball;

import toybench.assets.models.Lettering;
import toybench.assets.models.Typeface;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Skeleton;
import toybench.engine.model.kit.Tube;

/**
 * An athlete in rigid parts, one to a joint, which the game takes apart and lays on a ragdoll. A
 * limb's joint is at its centre, and a second one marks the corner of the body that it was drawn
 * for.
 */
public final class Sportswoman {
  private static final int WHITE = 0xFFFFFF;
  private static final int PAD = 0x2A2C52;
  private static final int SIDES = 10;

  /** Her colours, as 0xRRGGBB, and the number on her top. */
  record Look(int kit, int trim, int skin, int hair, String number) {}

  private final Look look;
  private final Skeleton skeleton = new Skeleton();
  private final ModelBuilder model = new ModelBuilder().gloss(0.3);

  private Sportswoman(Look look) {
    this.look = look;
  }

  public static Model coral() {
    Sportswoman athlete = new Sportswoman(new Look(0xFF4747, WHITE, 0xFFCBA0, 0xF58A1F, "7"));
    athlete.body().ponytail();
    return athlete.model.build(athlete.skeleton);
  }

  public static Model violet() {
    Sportswoman athlete = new Sportswoman(new Look(0x7B45F5, 0xFFDC3C, 0xB9784B, 0x3A2440, "3"));
    athlete.body().bun();
    return athlete.model.build(athlete.skeleton);
  }

  private Head body() {
    torso(limb("TORSO", 0, 1.22, 0.42, 0.68));
    for (int way = -1; way <= 1; way += 2) {
      String side = way < 0 ? "LEFT_" : "RIGHT_";
      upperArm(limb(side + "UPPER_ARM", way * 0.24, 1.31, 0.14, 0.48));
      lowerArm(limb(side + "LOWER_ARM", way * 0.24, 0.95, 0.14, 0.52), way);
      upperLeg(limb(side + "UPPER_LEG", way * 0.11, 0.73, 0.18, 0.6));
      lowerLeg(limb(side + "LOWER_LEG", way * 0.11, 0.3, 0.16, 0.6), way);
    }
    return new Head(look, skeleton, model, limb("HEAD", 0, 1.76, 0.4, 0.4));
  }

  private Joint limb(String name, double x, double y, double width, double length) {
    Joint limb = skeleton.joint(name, skeleton.root(), x, y, 0);
    skeleton.joint(name + ".corner", limb, x + width / 2, y + length / 2, 0);
    return limb;
  }

  private void torso(Joint torso) {
    add(torso, look.skin(), Shapes.roundedBox(0.37, 0.5, 0.22, 0.07, 2));
    add(torso, look.skin(), Shapes.capsule(0.065, 0.24, 8).at(0, 0.33, 0));
    add(torso, look.skin(), Shapes.capsule(0.078, 0.62, SIDES).turnedZ(90).at(0, 0.255, 0));
    add(torso, look.kit(), Shapes.roundedBox(0.43, 0.37, 0.27, 0.06, 2).at(0, 0.155, 0));
    add(torso, look.trim(), Shapes.roundedBox(0.435, 0.045, 0.275, 0.02, 1).at(0, -0.02, 0));
    add(torso, look.trim(), Shapes.torus(0.085, 0.02, 12, 5).at(0, 0.335, 0.015));
    add(torso, look.kit(), Shapes.roundedBox(0.43, 0.22, 0.27, 0.06, 2).at(0, -0.255, 0));
    add(torso, look.trim(), Shapes.roundedBox(0.42, 0.04, 0.27, 0.018, 1).at(0, -0.155, 0));
    Shape number = Lettering.word(look.number(), Typeface.PLAIN, 0.15, 0.2, 0.01);
    add(torso, WHITE, number.at(0, 0.15, 0.138));
  }

  private void upperArm(Joint arm) {
    add(arm, look.skin(), rod(0.17, 0.076, -0.17, 0.068));
  }

  private void lowerArm(Joint arm, int way) {
    add(arm, look.skin(), rod(0.19, 0.068, -0.12, 0.055));
    add(arm, look.kit(), Shapes.pebble(0.074, 0.048, 0.074, SIDES).at(0, -0.08, 0));
    add(arm, look.skin(), Shapes.pebble(0.078, 0.088, 0.05, SIDES).at(0, -0.19, 0));
    Tube thumb = Tube.from(-way * 0.04, -0.16, 0, 0.032).to(-way * 0.1, -0.195, 0.01, 0.027);
    add(arm, look.skin(), thumb.shape(6, 1));
  }

  private void upperLeg(Joint leg) {
    add(leg, look.skin(), rod(0.2, 0.09, -0.21, 0.08));
    add(leg, look.kit(), Shapes.pebble(0.108, 0.125, 0.112, SIDES).at(0, 0.18, 0));
  }

  private void lowerLeg(Joint leg, int way) {
    add(leg, look.skin(), rod(0.22, 0.08, -0.18, 0.06));
    add(leg, PAD, Shapes.pebble(0.096, 0.098, 0.1, SIDES).at(0, 0.21, 0.005));
    add(leg, look.trim(), Shapes.ellipsoid(0.05, 0.055, 0.03, 8).at(0, 0.215, 0.092));
    add(leg, WHITE, Shapes.pebble(0.074, 0.085, 0.074, SIDES).at(0, -0.12, 0));
    add(leg, look.kit(), Shapes.pebble(0.12, 0.066, 0.095, SIDES).at(way * 0.035, -0.215, 0.02));
    add(leg, WHITE, Shapes.pebble(0.13, 0.03, 0.105, SIDES).at(way * 0.038, -0.262, 0.02));
  }

  private static Shape rod(double top, double topRadius, double foot, double footRadius) {
    return Tube.from(0, top, 0, topRadius).to(0, foot, 0, footRadius).shape(SIDES, 1);
  }

  private void add(Joint joint, int colour, Shape shape) {
    model.add(joint, colour, shape.at(joint.position()));
  }
}
