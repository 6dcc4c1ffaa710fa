# What every instrumented method calls first. packaging/probe.sh assembles this folder into resources/apk/probe.dex.
.class public final Ldroidatlas/Probe;
.super Ljava/lang/Object;

.field public static final hits:[Z

.method static constructor <clinit>()V
    .registers 2
    const v0, 0x7a7a7a01    # replaced by the number of methods
    const v1, 0x7a7a7a02    # replaced by the build's number
    new-array v0, v0, [Z
    sput-object v0, Ldroidatlas/Probe;->hits:[Z
    invoke-static {v0, v1}, Ldroidatlas/Reporter;->start([ZI)V
    return-void
.end method

.method public static hit(I)V
    .registers 3
    sget-object v0, Ldroidatlas/Probe;->hits:[Z
    const/4 v1, 1
    aput-boolean v1, v0, p0
    return-void
.end method
