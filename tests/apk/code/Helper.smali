.class public Lorg/library/Helper;
.super Ljava/lang/Object;

.method public static twice(I)I
    .registers 1
    add-int/2addr p0, p0
    return p0
.end method
