package toybench.games.mousehouse.view.hud;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.view.parts.Climb;
import toybench.games.mousehouse.view.parts.Emblem;
import toybench.games.mousehouse.view.parts.Racer;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/**
 * Everyone's height: a pole with the golden cheese on top, and a name tag tied to it for each
 * mouse.
 */
final class ClimbMeter extends Region {
  private static final double POLE_WIDTH = 12;
  private static final double TAG_GAP = 16;

  /** Per second. Heights are followed slowly, so that a hop does not reshuffle the tags. */
  private static final double HEIGHT_EASING = 3;

  private static final double TAG_EASING = 16;

  private static final class Climber {
    private final Racer racer;
    private final HBox tag;
    private final Line string;
    private final Circle knot;
    private double share;
    private double slot;

    Climber(Racer racer, Words words) {
      this.racer = racer;
      tag = racer.dress(Widgets.row("climber", racer.face(), Widgets.label(racer.name(words))));
      string = racer.dress(Widgets.styled(new Line(), "climber-string"));
      knot = racer.dress(Widgets.styled(new Circle(racer.isPlayer() ? 7 : 5), "climber-knot"));
    }
  }

  private final Words words;
  private final Region pole = Widgets.styled(new Region(), "pole");
  private final Region climbed = Widgets.styled(new Region(), "pole-climbed");
  private final Region prize = Emblem.GOLDEN_CHEESE.node();
  private final List<Climber> climbers = new ArrayList<>();
  private final List<Climber> highestFirst = new ArrayList<>();

  /** Where the tags are, from the highest down. Mice swap these, so no tag ever covers another. */
  private double[] tops = new double[0];

  private boolean placed;
  private double laidOutHeight;

  ClimbMeter(Words words) {
    this.words = words;
    setId("hud-heights");
    climbed.setManaged(false);
  }

  void begin(Race race) {
    climbers.clear();
    Racer.of(race).forEach(racer -> climbers.add(new Climber(racer, words)));
    highestFirst.clear();
    highestFirst.addAll(climbers);
    tops = new double[climbers.size()];
    placed = false;
    getChildren().setAll(pole, climbed, prize);
    // The player's is drawn last, over the others.
    for (Climber climber : climbers.reversed()) {
      climber.share = Climb.shareOf(climber.racer.in(race), race.course());
      climber.string.setManaged(false);
      climber.knot.setManaged(false);
      getChildren().addAll(climber.string, climber.knot, climber.tag);
    }
  }

  void draw(Race race, double seconds) {
    for (Climber climber : climbers) {
      double share = Climb.shareOf(climber.racer.in(race), race.course());
      climber.share += (share - climber.share) * (1 - Math.exp(-HEIGHT_EASING * seconds));
    }
    place(1 - Math.exp(-TAG_EASING * seconds));
  }

  @Override
  protected void layoutChildren() {
    prize.autosize();
    double top = prize.getHeight() - POLE_WIDTH / 2;
    pole.resizeRelocate(middle() - POLE_WIDTH / 2, top, POLE_WIDTH, Math.max(0, getHeight() - top));
    for (Climber climber : climbers) {
      climber.tag.autosize();
      climber.tag.relocate(middle() + TAG_GAP, 0);
    }
    if (getHeight() != laidOutHeight) {
      laidOutHeight = getHeight();
      place(1);
    } else {
      place(0);
    }
  }

  /** Moves each tag a share of the way to its slot. */
  private void place(double easing) {
    double tagHeight = climbers.isEmpty() ? 0 : climbers.getFirst().tag.getHeight();
    if (tagHeight == 0) {
      return;
    }
    findSlots(tagHeight);
    for (int rank = 0; rank < tops.length; rank++) {
      Climber climber = highestFirst.get(rank);
      tops[rank] += (climber.slot - tops[rank]) * (placed ? easing : 1);
      climber.tag.setTranslateY(Math.rint(tops[rank]));
      double y = onPole(climber.share);
      climber.knot.setCenterX(middle());
      climber.knot.setCenterY(y);
      climber.string.setStartX(middle());
      climber.string.setStartY(y);
      climber.string.setEndX(middle() + TAG_GAP + 2);
      climber.string.setEndY(tops[rank] + tagHeight / 2);
    }
    placed = true;
    double reached = onPole(climbers.getFirst().share);
    climbed.resizeRelocate(middle() - POLE_WIDTH / 2, reached, POLE_WIDTH, getHeight() - reached);
  }

  /** Each tag goes beside its mouse's height, or as near as the others leave room for. */
  private void findSlots(double tagHeight) {
    // Hundredths, so that mice on one shelf keep their order.
    highestFirst.sort(Comparator.comparingLong(climber -> -Math.round(climber.share * 100)));
    double ceiling = 0;
    for (Climber climber : highestFirst) {
      climber.slot = Math.max(ceiling, onPole(climber.share) - tagHeight / 2);
      ceiling = climber.slot + tagHeight;
    }
    double floor = getHeight();
    for (Climber climber : highestFirst.reversed()) {
      climber.slot = Math.min(climber.slot, floor - tagHeight);
      floor = climber.slot;
    }
  }

  private double onPole(double share) {
    double bottom = getHeight() - POLE_WIDTH / 2;
    return bottom - share * (bottom - prize.getHeight() - POLE_WIDTH / 2);
  }

  private double middle() {
    return prize.getWidth() / 2;
  }
}
