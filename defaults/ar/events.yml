title:
  Events: الفعاليات
description:
  Our webinars, briefings and talks, with the dates of those to come and a record of those past.: ندواتنا عبر الإنترنت وإحاطاتنا ومحاضراتنا، مع مواعيد القادم منها وسجل ما مضى.
tool.heading:
  Coming up: الفعاليات القادمة
tool.draft:
  Draft: مسودة
tool.none:
  Nothing is planned at the moment. New dates appear here first.: لا فعاليات مقررة حاليًا. تظهر المواعيد الجديدة هنا أولًا.
tool.past:
  Past events: فعاليات سابقة
tool.date:
  Date: التاريخ
tool.time:
  Time: الوقت
tool.place:
  Where: المكان
tool.online:
  Online: عبر الإنترنت
tool.register:
  Register: سجّل الآن
tool.calendar:
  Add to your calendar: أضفها إلى تقويمك
tool.ended:
  This event has ended.: انتهت هذه الفعالية.
tool.others:
  See what is coming up: اطّلع على الفعاليات القادمة
