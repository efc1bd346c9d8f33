package toybench.games.ragdollvolleyball.view.world;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.ui.three.Copies;
import toybench.ui.three.Easing;
import toybench.ui.three.Rgb;

/** One team's supporters on the gallery, in a few knots that bob, and jump when it scores. */
final class Crowd {
  private static final int KNOTS = 3;
  private static final int SEATS = 8;
  private static final int[] SKINS = {0xFFCBA0, 0xB9784B, 0xE8A877, 0x8A5638};
  private static final int[] HAIRS = {0x3A2440, 0xD98A2B, 0x6B3F2A, 0xF2E2B0, 0x3A2440};

  private final Side side;
  private final List<Copies> calm = Stream.generate(Copies::new).limit(KNOTS).toList();
  private final List<Copies> cheering = Stream.generate(Copies::new).limit(KNOTS).toList();
  private double width;
  private double excited;

  Crowd(Side side, Group layer) {
    this.side = side;
    Stream.concat(calm.stream(), cheering.stream())
        .forEach(knot -> layer.getChildren().add(knot.node()));
  }

  void seat(double bayWidth) {
    width = bayWidth;
    for (int knot = 0; knot < KNOTS; knot++) {
      calm.get(knot).setModel(knot(knot, false));
      cheering.get(knot).setModel(knot(knot, true));
    }
  }

  void cheer(double seconds) {
    excited = seconds;
  }

  /** Fills so many bays out from the middle one. {@code clock} is the time that they move by. */
  void draw(int bays, double clock, double seconds) {
    excited = Math.max(0, excited - seconds);
    double height = Easing.mix(0.025, 0.26, Math.min(1, 3 * excited));
    for (int knot = 0; knot < KNOTS; knot++) {
      Copies shown = (excited > 0 ? cheering : calm).get(knot);
      for (int bay = 1; bay <= bays; bay++) {
        double hop = height * Math.abs(Math.sin(clock * (6 + knot) + 2 * knot + bay));
        shown.place(side.sign() * bay * width, Fittings.GALLERY + hop, Court.BACK + 0.45, 0);
      }
      calm.get(knot).finish();
      cheering.get(knot).finish();
    }
  }

  private Model knot(int knot, boolean armsUp) {
    ModelBuilder people = new ModelBuilder();
    int team = Teams.rgb(side);
    int[] shirts = {team, Paint.WHITE, Rgb.mix(team, Paint.WHITE, 0.4), team, Paint.YELLOW};
    for (int seat = knot; seat < SEATS; seat += KNOTS) {
      int who = seat + 3 * side.ordinal();
      double x = width * 0.9 * ((seat + 0.5) / SEATS - 0.5);
      double head = 0.86 + 0.06 * (who * 2 % 3);
      int skin = Paint.distant(SKINS[who % SKINS.length]);
      int shirt = Paint.distant(shirts[who % shirts.length]);
      people.add(shirt, Shapes.capsule(0.145, head - 0.08, 8).at(x, head / 2 - 0.04, 0));
      people.add(skin, Shapes.sphere(0.125, 8).at(x, head, 0.02));
      people.add(
          Paint.distant(HAIRS[who % HAIRS.length]),
          Shapes.sphere(0.132, 8).at(x, head + 0.025, -0.025));
      Shape eyes = Shapes.box(0.026, 0.04, 0.02).at(0.045, head + 0.01, 0.135).pairedX();
      people.add(Paint.distant(Paint.INK), eyes.at(x - side.sign() * 0.012, 0, 0));
      Tube arm =
          Tube.from(0.13, head - 0.22, 0.03, 0.042)
              .to(armsUp ? 0.21 : 0.13, armsUp ? head + 0.2 : 0.56, armsUp ? 0.05 : 0.26, 0.042);
      people.add(skin, arm.shape(5, 1).pairedX().at(x, 0, 0));
    }
    return people.build();
  }
}
