/**
 * The client's machinery. Nothing here is API: any release may change it.
 *
 * <p>A package imports only those below it in this list.
 *
 * <ul>
 *   <li>{@code launch}: starts or finds a service, and runs ranks as threads.
 *   <li>{@code hosted}: lives in a Python process, and takes its calls.
 *   <li>{@code lifecycle}: opens and ends a session, and hands the worker's messages to its parts.
 *   <li>{@code distributed}, {@code files}, {@code modules}: what each feature queues.
 *   <li>{@code transfer}, {@code ops}: tensor data in and out; the generic call and small commands.
 *   <li>{@code commands}: builds one command from Java values, queues it and reads its reply.
 *   <li>{@code session}: handles, scopes and the Java code that Python can call.
 *   <li>{@code queue}: streams, waits, failures and flow control. It knows ids, and no handles.
 *   <li>{@code plans}: batches that repeat, and remembered shapes.
 *   <li>{@code transport}: the connection and the lanes.
 *   <li>{@code errors}, {@code support}.
 * </ul>
 */
package io.torchbridge.internal;
