# Each method has a shape that a rewriter can get wrong. `run` calls all but `never`, and returns 1234567890279.
.class public Lcom/shop/Program;
.super Ljava/lang/Object;
.source "Program.java"

.annotation runtime Lorg/library/Note;
    kind = Lorg/library/Helper;
    method = Lorg/library/Helper;->twice(I)I
    nested = {
        .subannotation Lorg/library/Note;
            text = "within"
        .end subannotation
    }
.end annotation

.field static final TITLE:Ljava/lang/String; = "title"
.field private base:I

.method public constructor <init>(I)V
    .registers 2
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput p1, p0, Lcom/shop/Program;->base:I
    return-void
.end method

.method static nothing()V
    .registers 0
    return-void
.end method

.method mixed(JILjava/lang/Object;J)J
    .registers 7
    .param p3, "count"
        .annotation runtime Lorg/library/Note;
        .end annotation
    .end param
    .line 20
    if-eqz p4, :none
    add-long/2addr p1, p5
    int-to-long p5, p3
    add-long/2addr p1, p5
    iget p3, p0, Lcom/shop/Program;->base:I
    int-to-long p5, p3
    add-long/2addr p1, p5
    :none
    return-wide p1
.end method

.method static choose(I)I
    .registers 1
    packed-switch p0, :packed
    sparse-switch p0, :sparse
    return p0
    :one
    const/16 p0, 10
    return p0
    :far
    const/16 p0, 100
    return p0
    :packed
    .packed-switch 1
        :one
    .end packed-switch
    :sparse
    .sparse-switch
        0x1a1a -> :far
    .end sparse-switch
.end method

.method static caught()I
    .registers 2
    .line 40
    :try
    new-instance v0, Ljava/lang/RuntimeException;
    invoke-direct {v0}, Ljava/lang/RuntimeException;-><init>()V
    .local v0, "trouble":Ljava/lang/RuntimeException;
    .line 41
    throw v0
    :tried
    .catch Ljava/lang/RuntimeException; {:try .. :tried} :expected
    .catchall {:try .. :tried} :other
    :other
    const/4 v0, 0
    return v0
    :expected
    const/4 v1, 2
    new-array v0, v1, [S
    fill-array-data v0, :data
    const/4 v1, 1
    aget-short v0, v0, v1
    return v0
    :data
    .array-data 2
        0x1as
        0x1cs
    .end array-data
.end method

.method static never()V
    .registers 1
    .annotation runtime Lorg/library/Note;
        text = "unused"
    .end annotation
    invoke-static {}, Landroid/hardware/Camera;->open()Landroid/hardware/Camera;
    const-string v0, "take a photo"
    return-void
.end method

.method public static run()J
    .registers 8
    invoke-static {}, Lcom/shop/Program;->nothing()V
    const/4 v0, 1
    invoke-static {v0}, Lcom/shop/Program;->choose(I)I
    move-result v1
    new-instance v0, Lcom/shop/Program;
    invoke-direct {v0, v1}, Lcom/shop/Program;-><init>(I)V
    const/16 v3, 0x1a1a
    invoke-static {v3}, Lcom/shop/Program;->choose(I)I
    move-result v3
    invoke-static {}, Lcom/shop/Program;->caught()I
    move-result v4
    add-int/2addr v3, v4
    invoke-static {v3}, Lorg/library/Helper;->twice(I)I
    move-result v3
    const-wide v1, 1234567890000L
    move-object v4, v0
    const-wide/16 v5, 13
    invoke-virtual/range {v0 .. v6}, Lcom/shop/Program;->mixed(JILjava/lang/Object;J)J
    move-result-wide v0
    return-wide v0
.end method
