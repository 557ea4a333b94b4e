title:
  Case Studies: دراسات الحالة
description:
  What clients asked of us, what we did, and what changed as a result.: ما طلبه منا العملاء، وما قمنا به، وما تغيّر نتيجة لذلك.
tool.heading:
  Recent work: من أعمالنا الأخيرة
tool.draft:
  Draft: مسودة
tool.client:
  Client: العميل
tool.industry:
  Industry: القطاع
tool.services:
  Services: الخدمات
tool.duration:
  Duration: المدة
tool.challenge:
  The challenge: التحدي
tool.work:
  The work: ما قمنا به
tool.outcome:
  The outcome: النتيجة
