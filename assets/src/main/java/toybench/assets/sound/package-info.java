/**
 * Bakes every bank of sounds to files during the build. It and the packages under it need only the
 * JDK and the mixer's file format, and none of them ships in the app.
 */
package toybench.assets.sound;
