/**
 * The 3D world: city, cars, monster, effects and camera, behind {@code Diorama}. It reads the rules
 * and never changes them, and its only clock is the time that each frame is given.
 */
package toybench.games.monsterblock.view.world;
