package toybench.assets.models.mousehouse;

import toybench.assets.models.Features;
import toybench.assets.models.mousehouse.MouseRig.Side;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Binding;
import toybench.engine.model.kit.Chain;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;

/** A mouse in a long scarf. It faces +Z, and is 1 tall without its ears. */
public final class ToyMouse {
  private record Colours(int fur, int cream, int pink, int scarf, int stripe) {}

  private static final int INK = 0x2A1E3A;
  private static final int WHITE = 0xFFFFFF;

  private final MouseRig rig = new MouseRig();
  private final ModelBuilder toy = new ModelBuilder();
  private final Colours colours;

  /** How many sides its largest spheres have, its middling ones and its smallest. */
  private final int large;

  private final int middling;
  private final int small;

  private ToyMouse(Colours colours, int large, int middling, int small) {
    this.colours = colours;
    this.large = large;
    this.middling = middling;
    this.small = small;
  }

  public static Model player() {
    ToyMouse mouse =
        new ToyMouse(new Colours(0xADA6CF, 0xFFF6EC, 0xFF9DB5, 0xF2383A, 0xFFD83A), 24, 14, 8);
    mouse.addFinery();
    return mouse.build();
  }

  /** A plainer one in greys, for the game to tint. */
  public static Model ghost() {
    return new ToyMouse(new Colours(0xF0F0F0, WHITE, 0xB4B4B4, 0x9A9A9A, WHITE), 12, 8, 5).build();
  }

  private Model build() {
    addBody();
    addHead();
    for (Side side : rig.sides) {
      addLimbs(side);
      addScarfEnd(side);
    }
    new MouseClips(rig).addAll();
    return toy.gloss(0.25).build(rig.skeleton);
  }

  private void addBody() {
    toy.add(rig.body, colours.fur(), pear());
    toy.add(
        rig.body,
        colours.scarf(),
        Shapes.torus(0.185, 0.07, middling + 4, small).turnedX(4).at(0, 0.535, 0));
    Tube tail =
        Tube.from(0, 0.19, -0.16, 0.045)
            .to(0, 0.13, -0.42, 0.038)
            .to(0, 0.2, -0.65, 0.033)
            .to(0, 0.4, -0.78, 0.029)
            .to(0, 0.58, -0.8, 0.026)
            .to(0, 0.66, -0.92, 0.022);
    toy.add(new Chain(0.12, rig.tail), colours.pink(), tail.shape(small, small / 2));
  }

  private void addHead() {
    toy.add(rig.head, colours.fur(), Shapes.ellipsoid(0.315, 0.255, 0.27, large).at(0, 0.77, 0.03));
    toy.add(
        rig.head,
        colours.cream(),
        Shapes.ellipsoid(0.135, 0.085, 0.15, middling).at(0, 0.7, 0.245));
    toy.add(
        rig.head,
        colours.pink(),
        Shapes.ellipsoid(0.056, 0.044, 0.045, small + 2).at(0, 0.74, 0.39));
    toy.add(rig.eyes, INK, onFace(Shapes.ellipsoid(0.06, 0.08, 0.036, middling)).pairedX());
  }

  private void addLimbs(Side side) {
    Shape ear = Shapes.ellipsoid(0.22, 0.055, 0.22, large).turnedX(90);
    Shape lining = Shapes.ellipsoid(0.165, 0.035, 0.165, large * 3 / 4).turnedX(90);
    add(side, side.ear(), colours.fur(), asEar(ear));
    add(side, side.ear(), colours.pink(), asEar(lining.at(0, 0, 0.036)));
    add(
        side,
        side.arm(),
        colours.fur(),
        Shapes.capsule(0.055, 0.24, small).pointing(0.6, -1, 0.3).at(0.245, 0.385, 0.055));
    add(side, side.arm(), colours.pink(), Shapes.sphere(0.06, small + 1).at(0.3, 0.3, 0.08));
    add(
        side,
        side.leg(),
        colours.pink(),
        Shapes.ellipsoid(0.078, 0.048, 0.135, middling).turnedY(12).at(0.14, 0.048, 0.06));
  }

  private void addScarfEnd(Side side) {
    Chain cloth = Chain.of(0.1, side.scarf(), side.fringe());
    Tube end = Tube.from(0, 0, 0, 0.04).to(0, 0, -0.2, 0.07).to(0, 0, -0.36, 0.085);
    add(side, cloth, colours.scarf(), asScarfEnd(end.shape(small, 2)));
    add(
        side,
        cloth,
        colours.stripe(),
        asScarfEnd(Shapes.cylinder(0.09, 0.06, small).turnedX(90).at(0, 0, -0.32)));
  }

  /** What is too small to see on a ghost. */
  private void addFinery() {
    Shape belly = Features.patch(0.16, 0.145, 0.014, 24).turnedY(-90).at(0, 0.31, 0);
    toy.add(rig.body, colours.cream(), belly.laidOn(pear(), 0, 0, 1));
    toy.add(rig.body, colours.scarf(), Shapes.sphere(0.075, 10).at(0, 0.54, -0.25));
    toy.add(rig.mouth, 0x8E2440, Shapes.ellipsoid(0.062, 0.045, 0.05, 12).at(0, 0.618, 0.275));
    toy.add(
        rig.head,
        WHITE,
        Shapes.roundedBox(0.032, 0.05, 0.016, 0.007, 1).at(0.018, 0.618, 0.335).pairedX());
    toy.add(
        rig.head,
        colours.pink(),
        Shapes.ellipsoid(0.055, 0.038, 0.02, 10).turnedY(46).at(0.218, 0.71, 0.205).pairedX());
    for (int lean = -1; lean <= 1; lean++) {
      Shape whisker = Shapes.capsule(0.005, 0.23, 4).at(0, 0.115, 0).pointing(1, 0.24 * lean, 0.05);
      toy.add(rig.head, 0x6A5F86, whisker.at(0.1, 0.7 + 0.015 * lean, 0.325).pairedX());
      Shape tuft = Shapes.ellipsoid(0.026, 0.07, 0.026, 6).at(0, 0.05, 0).turnedZ(32 * lean);
      toy.add(rig.head, colours.fur(), tuft.turnedX(20).at(0, 1, 0.08));
    }
    for (Side side : rig.sides) {
      // Both eyes catch the same light.
      Shape glints =
          Shapes.sphere(0.023, 8)
              .at(0.016 * side.sign(), 0.03, 0.022)
              .plus(Shapes.sphere(0.011, 6).at(-0.02 * side.sign(), -0.03, 0.027));
      add(side, rig.eyes, WHITE, onFace(glints));
      add(side, side.leg(), colours.fur(), Shapes.sphere(0.1, 12).at(0.135, 0.15, 0));
    }
  }

  private void add(Side side, Binding binding, int colour, Shape onLeft) {
    toy.add(binding, colour, onLeft.scaled(side.sign(), 1, 1));
  }

  private Shape pear() {
    return Shapes.ellipsoid(0.24, 0.27, 0.225, large)
        .warped(point -> point.mul(1 - 0.7 * point.y, 1, 1 - 0.7 * point.y))
        .at(0, 0.34, 0);
  }

  private static Shape onFace(Shape eye) {
    return eye.turnedX(-12).turnedY(23).at(0.13, 0.82, 0.258);
  }

  private static Shape asEar(Shape disc) {
    return disc.turnedX(-8).turnedY(14).at(0.305, 1.04, -0.02);
  }

  private static Shape asScarfEnd(Shape rod) {
    return rod.scaled(1, 0.35, 1).turnedX(-12).turnedY(-36).at(0.03, 0.54, -0.24);
  }
}
