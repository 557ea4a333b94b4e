heading: اطلب استشارة
promise: أخبرنا بما تحتاج إليه، وسيرد عليك أحد مستشارينا.
requiredNote: الحقول التي تحمل علامة * إلزامية.
fields:
  firstName:
    label: الاسم الأول
    invalid: يجب ألا يقل الاسم الأول عن حرفين
  lastName:
    label: اسم العائلة
    invalid: يجب ألا يقل اسم العائلة عن حرفين
  email:
    label: البريد الإلكتروني
    invalid: يرجى إدخال بريد إلكتروني صحيح
  phone:
    label: رقم الهاتف
  company:
    label: جهة العمل
    invalid: يرجى إدخال اسم جهة العمل
  service:
    label: الخدمة المطلوبة
    placeholder: اختر خدمة
    invalid: يرجى اختيار خدمة من القائمة
  message:
    label: الرسالة
    invalid: يجب ألا تقل الرسالة عن 10 أحرف
tooLong: يجب ألا يزيد عدد الأحرف على {limit}
honeypot: اترك هذه الخانة فارغة
submit: أرسل الرسالة
sending: جارٍ الإرسال…
smallPrint: لا نستخدم هذه البيانات إلا للرد عليك.
newTab: (يفتح في علامة تبويب جديدة)
sent:
  title: تم إرسال رسالتك بنجاح
  description: سنرد عليك.
failed:
  title: تعذر إرسال الرسالة
  description: يرجى المحاولة مرة أخرى أو التواصل معنا مباشرة.
kept: احتفظنا برسالتك وسنوصلها في أقرب وقت. وإن أرسلتها مرة أخرى حلّت الجديدة محلها.
problems: يرجى تصحيح ما يلي
reference: رقمك المرجعي
mailInstead: أرسلها من برنامج بريدك
tryAgain: يمكنك إرسال استفسار آخر {when}.
mailCut: لا تتسع رسالة البريد تلك إلا لبداية رسالتك. انسخ بقيتها إليها.
copyAll: انسخ الرسالة كاملة
copied: تم النسخ
mailSubject: استفسار إلى ${company}
dismiss: إغلاق
needsScripts: يتطلب هذا النموذج تفعيل JavaScript. ويمكنك أيضا مراسلتنا على
backHome:
  label: العودة إلى الرئيسية
