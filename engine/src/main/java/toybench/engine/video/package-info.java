/** Writes pictures as a video file. Touches JCodec and the file system. */
package toybench.engine.video;
