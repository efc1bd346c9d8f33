package toybench.assets.models.oddarms.arms;

import java.util.List;
import toybench.assets.models.oddarms.Toy;

/** The list of the weapons and the enemies. Each faces +Z, is centred, and rests on y = 0. */
public final class Arms {
  public static final List<Toy> ALL =
      List.of(
          new Toy("weapon-sardine", Sardine::detailed, Sardine::simple),
          new Toy("weapon-cactus", Cactus::detailed, Cactus::simple),
          new Toy("weapon-plunger", Plunger::detailed, Plunger::simple),
          new Toy("weapon-banana", Banana::detailed, Banana::simple),
          new Toy("weapon-pizza", Pizza::detailed, Pizza::simple),
          new Toy("weapon-croissant", Croissant::detailed, Croissant::simple),
          new Toy("weapon-boomerang", Boomerang::detailed, Boomerang::simple),
          new Toy("weapon-donut-disc", Donut::detailed, Donut::simple),
          new Toy("weapon-duck", Duck::detailed, Duck::simple),
          new Toy("weapon-toaster", Toaster::detailed, Toaster::simple),
          new Toy("weapon-teapot", Teapot::detailed, Teapot::simple),
          new Toy("weapon-bubble-gun", BubbleGun::detailed, BubbleGun::simple),
          new Toy("enemy-red-chomper", RedChomper::detailed, RedChomper::simple),
          new Toy("enemy-spring-rabbit", SpringRabbit::detailed, SpringRabbit::simple),
          new Toy("enemy-crown-bear", CrownBear::detailed, CrownBear::simple));

  private Arms() {}
}
