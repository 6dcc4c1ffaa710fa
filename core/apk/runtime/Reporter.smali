# Ten times a second, and before a crash, logs the methods that were hit and clears their flags:
#     I droidatlas: BUILD LINE METHOD METHOD...
# LINE counts from 0 in each process, so that the reader sees when one is lost.
.class final Ldroidatlas/Reporter;
.super Ljava/lang/Object;
.implements Ljava/lang/Runnable;
.implements Ljava/lang/Thread$UncaughtExceptionHandler;

.field private hits:[Z
.field private build:I
.field private lines:I
.field private nextHandler:Ljava/lang/Thread$UncaughtExceptionHandler;

.method private constructor <init>([ZI)V
    .registers 4
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Ldroidatlas/Reporter;->hits:[Z
    iput p2, p0, Ldroidatlas/Reporter;->build:I
    invoke-static {}, Ljava/lang/Thread;->getDefaultUncaughtExceptionHandler()Ljava/lang/Thread$UncaughtExceptionHandler;
    move-result-object v0
    iput-object v0, p0, Ldroidatlas/Reporter;->nextHandler:Ljava/lang/Thread$UncaughtExceptionHandler;
    return-void
.end method

.method static start([ZI)V
    .registers 5
    new-instance v0, Ldroidatlas/Reporter;
    invoke-direct {v0, p0, p1}, Ldroidatlas/Reporter;-><init>([ZI)V
    invoke-static {v0}, Ljava/lang/Thread;->setDefaultUncaughtExceptionHandler(Ljava/lang/Thread$UncaughtExceptionHandler;)V
    new-instance v1, Ljava/lang/Thread;
    const-string v2, "droidatlas"
    invoke-direct {v1, v0, v2}, Ljava/lang/Thread;-><init>(Ljava/lang/Runnable;Ljava/lang/String;)V
    const/4 v2, 1
    invoke-virtual {v1, v2}, Ljava/lang/Thread;->setDaemon(Z)V
    invoke-virtual {v1}, Ljava/lang/Thread;->start()V
    return-void
.end method

.method public run()V
    .registers 3
    :again
    const-wide/16 v0, 100
    invoke-static {v0, v1}, Landroid/os/SystemClock;->sleep(J)V
    invoke-direct {p0}, Ldroidatlas/Reporter;->flush()V
    goto :again
.end method

.method public uncaughtException(Ljava/lang/Thread;Ljava/lang/Throwable;)V
    .registers 4
    invoke-direct {p0}, Ldroidatlas/Reporter;->flush()V
    iget-object v0, p0, Ldroidatlas/Reporter;->nextHandler:Ljava/lang/Thread$UncaughtExceptionHandler;
    if-eqz v0, :done
    invoke-interface {v0, p1, p2}, Ljava/lang/Thread$UncaughtExceptionHandler;->uncaughtException(Ljava/lang/Thread;Ljava/lang/Throwable;)V
    :done
    return-void
.end method

# Swallows every error, such as a lack of memory: reporting must never be what ends the app.
.method private declared-synchronized flush()V
    .registers 2
    monitor-enter p0
    :try
    const/4 v0, 0
    :more
    invoke-direct {p0, v0}, Ldroidatlas/Reporter;->logLineFrom(I)I
    move-result v0
    if-gez v0, :more
    :tried
    .catchall {:try .. :tried} :failed
    :done
    monitor-exit p0
    return-void

    :failed
    move-exception v0
    goto :done
.end method

# Returns the method at which the next line begins, or -1 when there is nothing left.
.method private logLineFrom(I)I
    .registers 7
    iget-object v0, p0, Ldroidatlas/Reporter;->hits:[Z
    array-length v1, v0
    const/4 v2, 0           # the line, once there is a hit
    :scan
    if-lt p1, v1, :look
    const/4 p1, -1
    goto :log

    :look
    aget-boolean v3, v0, p1
    if-eqz v3, :next
    if-nez v2, :begun
    invoke-direct {p0}, Ldroidatlas/Reporter;->beginLine()Ljava/lang/StringBuilder;
    move-result-object v2
    :begun
    invoke-virtual {v2}, Ljava/lang/StringBuilder;->length()I
    move-result v3
    const/16 v4, 900        # some phones cut a message at 1,024 bytes
    if-gt v3, v4, :log
    const/4 v3, 0
    aput-boolean v3, v0, p1
    const/16 v3, ' '
    invoke-virtual {v2, v3}, Ljava/lang/StringBuilder;->append(C)Ljava/lang/StringBuilder;
    invoke-virtual {v2, p1}, Ljava/lang/StringBuilder;->append(I)Ljava/lang/StringBuilder;
    :next
    add-int/lit8 p1, p1, 1
    goto :scan

    :log
    if-eqz v2, :done
    const-string v3, "droidatlas"
    invoke-virtual {v2}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v4
    invoke-static {v3, v4}, Landroid/util/Log;->i(Ljava/lang/String;Ljava/lang/String;)I
    :done
    return p1
.end method

.method private beginLine()Ljava/lang/StringBuilder;
    .registers 3
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    iget v1, p0, Ldroidatlas/Reporter;->build:I
    invoke-virtual {v0, v1}, Ljava/lang/StringBuilder;->append(I)Ljava/lang/StringBuilder;
    const/16 v1, ' '
    invoke-virtual {v0, v1}, Ljava/lang/StringBuilder;->append(C)Ljava/lang/StringBuilder;
    iget v1, p0, Ldroidatlas/Reporter;->lines:I
    invoke-virtual {v0, v1}, Ljava/lang/StringBuilder;->append(I)Ljava/lang/StringBuilder;
    add-int/lit8 v1, v1, 1
    iput v1, p0, Ldroidatlas/Reporter;->lines:I
    return-object v0
.end method
