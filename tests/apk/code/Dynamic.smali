.class public Lorg/library/Dynamic;
.super Ljava/lang/Object;

.method static call(Ljava/lang/invoke/MethodHandle;)V
    .registers 2
    const-method-type v0, (J)[I
    const-method-handle v0, invoke-static@Lorg/library/Helper;->twice(I)I
    invoke-polymorphic {p0}, Ljava/lang/invoke/MethodHandle;->invoke([Ljava/lang/Object;)Ljava/lang/Object;, ()[I
    invoke-custom {}, call_site_0("work", ()[I, "text")@Lorg/library/Dynamic;->link(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;Ljava/lang/String;)Ljava/lang/invoke/CallSite;
    return-void
.end method
