package toybench.games.oddarms.view.world;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import toybench.games.oddarms.rules.Enemy;
import toybench.ui.three.Easing;
import toybench.ui.three.Spring;
import toybench.ui.three.Wash;

/** One enemy on show. How it walks follows from its speed and weight, so any kind has a gait. */
final class Toy {
  private static final double DROP_HEIGHT = 4.5;
  private static final double DROP_SECONDS = 0.34;
  private static final double FLASH_SECONDS = 0.08;
  private static final double SWELL_SECONDS = 0.09;

  /** An enemy of this radius or more shows its health. */
  private static final double BIG = 1;

  /** Within a row the order does not matter, and so seldom changes. */
  private static final double ROW_DEPTH = 1.5;

  private final Enemy enemy;
  private final Spring squash = new Spring();
  private @Nullable Breed breed;
  private Breed.@Nullable Shell shell;
  private double age;
  private double stride;
  private double floor;
  private double size = 1;
  private double sinceHit = FLASH_SECONDS;
  private double sinceBurst = -1;
  private boolean flashing;

  /** It drops in after a delay; one of less than none has already landed. */
  Toy(Enemy enemy, double delay) {
    this.enemy = enemy;
    age = -delay;
    stride = 0.618 * enemy.serial();
  }

  Enemy enemy() {
    return enemy;
  }

  @Nullable Breed breed() {
    return breed;
  }

  /** Changes its model; with none, it is not drawn. */
  void setBreed(@Nullable Breed next) {
    if (Objects.equals(next, breed)) {
      return;
    }
    if (breed != null && shell != null) {
      breed.giveBack(shell);
    }
    breed = next;
    shell = next == null ? null : next.take();
    flashing = false;
  }

  void hit(boolean hard) {
    squash.kick(hard ? 11 : 7);
    // Under a stream of hits it would stay white, and lose its shape.
    if (sinceHit > 2.5 * FLASH_SECONDS) {
      sinceHit = 0;
    }
  }

  /** Starts its last swell, unless it has already. */
  boolean burst() {
    boolean whole = sinceBurst < 0;
    sinceBurst = Math.max(0, sinceBurst);
    return whole;
  }

  /** Ends it at once. */
  void vanish() {
    sinceBurst = SWELL_SECONDS;
  }

  boolean gone() {
    return sinceBurst >= SWELL_SECONDS;
  }

  /** Moves on by a frame, and says whether it has just landed. */
  boolean advance(Terrain terrain, boolean inTheWay, double seconds) {
    boolean landed = age < DROP_SECONDS && age + seconds >= DROP_SECONDS;
    age += seconds;
    stride += seconds * (1.5 + 0.45 * enemy.spec().speed());
    sinceHit += seconds;
    sinceBurst += sinceBurst < 0 ? 0 : seconds;
    size = Easing.toward(size, inTheWay ? 0 : 1, inTheWay && seconds == 0 ? 1 : seconds / 0.3);
    floor += (terrain.height(enemy.x(), enemy.z()) - floor) * Easing.catchUp(seconds, 0.09);
    if (landed) {
      squash.kick(10);
    }
    squash.advance(0, seconds);
    return landed;
  }

  void draw(HeroView hero, Sight sight, Brushes brushes, double betweenTicks) {
    if (breed == null || shell == null) {
      return;
    }
    double between = enemy.alive() ? betweenTicks : 1;
    double x = enemy.x(between);
    double z = enemy.z(between);
    double height = breed.height();
    double fall = Math.clamp(age / DROP_SECONDS, 0, 1);
    double scale =
        size * Easing.out(2 * fall) * (1 + 0.35 * Math.max(0, sinceBurst) / SWELL_SECONDS);
    double springy =
        Math.clamp(0.3 * enemy.spec().speed() / Math.sqrt(enemy.spec().weight()) - 0.25, 0, 1);
    double step = Math.sin(Math.PI * stride);
    double lift =
        DROP_HEIGHT * (1 - fall * fall) + (0.08 + 0.7 * springy * springy) * Math.abs(step);
    boolean seen =
        !gone()
            && scale > 0.02
            && sight.sees(
                x, floor + lift + height / 2, z, Math.max(0.7 * height, 1.5 * enemy.radius()));
    shell.view().node().setVisible(seen);
    if (!seen) {
      return;
    }
    double give = 0.7 * squash.give() + (0.05 + 0.2 * springy) * (0.55 - Math.abs(step));
    float wide = (float) (scale * (1 + give / 2));
    shell
        .placement()
        .at(x, floor + lift, z, 0)
        .rotateX(-Director.LEAN_BACK)
        .rotateY((float) Math.atan2(hero.x() - x, hero.z() - z))
        .rotateZ((float) (0.2 * (1 - springy) * step))
        .rotateX((float) (-0.6 * squash.give()))
        .scale(wide, (float) (scale * (1 - give)), wide);
    shell.placement().apply();
    // The nearest go first, so that what they hide is never shaded.
    shell.view().node().setViewOrder(Math.floor(z / ROW_DEPTH));
    boolean flash = sinceHit < FLASH_SECONDS || sinceBurst >= 0;
    if (flash != flashing) {
      flashing = flash;
      breed.setFlashing(shell, flash);
    }
    if (floor < 1) {
      brushes.shadow(x, z, 1.1 * scale * enemy.radius(), lift);
    }
    if (enemy.radius() >= BIG && enemy.alive() && enemy.hp() < enemy.maxHp() && size == 1) {
      health(brushes.over().at(x, floor + height + 0.2, z - Director.LEAN_BACK * height));
    }
  }

  private void health(Wash over) {
    double half = 0.58 * enemy.radius();
    over.paint(Paint.INK).bar(-half - 0.06, half + 0.06, 0.27);
    over.paint(Paint.CORAL).bar(-half, Easing.mix(-half, half, enemy.hp() / enemy.maxHp()), 0.15);
  }
}
