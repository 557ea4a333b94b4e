heading:
  Request a Consultation: اطلب استشارة
promise:
  Tell us what you need. A consultant will reply.: أخبرنا بما تحتاج إليه، وسيرد عليك أحد مستشارينا.
requiredNote:
  Fields marked * are required.: الحقول التي تحمل علامة * إلزامية.
fields.firstName.label:
  First Name: الاسم الأول
fields.firstName.invalid:
  First name must be at least 2 characters: يجب ألا يقل الاسم الأول عن حرفين
fields.lastName.label:
  Last Name: اسم العائلة
fields.lastName.invalid:
  Last name must be at least 2 characters: يجب ألا يقل اسم العائلة عن حرفين
fields.email.label:
  Email: البريد الإلكتروني
fields.email.invalid:
  Please enter a valid email address: يرجى إدخال بريد إلكتروني صحيح
fields.phone.label:
  Phone: رقم الهاتف
fields.company.label:
  Company: جهة العمل
fields.company.invalid:
  Company name is required: يرجى إدخال اسم جهة العمل
fields.service.label:
  Service Needed: الخدمة المطلوبة
fields.service.placeholder:
  Select a service: اختر خدمة
fields.service.invalid:
  Please choose a service from the list: يرجى اختيار خدمة من القائمة
fields.message.label:
  Message: الرسالة
fields.message.invalid:
  Message must be at least 10 characters: يجب ألا تقل الرسالة عن 10 أحرف
tooLong:
  Please use at most {limit} characters: يجب ألا يزيد عدد الأحرف على {limit}
honeypot:
  Leave this box empty: اترك هذه الخانة فارغة
submit:
  Send Message: أرسل الرسالة
sending:
  Sending...: جارٍ الإرسال…
smallPrint:
  We use these details only to answer you.: لا نستخدم هذه البيانات إلا للرد عليك.
newTab:
  (opens in a new tab): (يفتح في علامة تبويب جديدة)
sent.title:
  Message sent successfully!: تم إرسال رسالتك بنجاح
sent.description:
  We'll get back to you.: سنرد عليك.
failed.title:
  Failed to send message: تعذر إرسال الرسالة
failed.description:
  Please try again or contact us directly.: يرجى المحاولة مرة أخرى أو التواصل معنا مباشرة.
kept:
  We have kept your message, and will pass it on as soon as we can. Sending again replaces it.: احتفظنا برسالتك وسنوصلها في أقرب وقت. وإن أرسلتها مرة أخرى حلّت الجديدة محلها.
newBrief.question:
  Use your new brief?: هل تريد استخدام الموجز الجديد؟
newBrief.text:
  Your message holds an earlier brief, which you have edited. If you use the new one, every line that you added or changed is kept below it.: في رسالتك موجز سابق أجريت عليه تعديلات. إن استخدمت الموجز الجديد بقي تحته كل سطر أضفته أو غيرته.
newBrief.replace:
  Use the New Brief: استخدم الموجز الجديد
newBrief.keep:
  Keep the Earlier One: أبقِ الموجز السابق
newBrief.added:
  'My notes on an earlier brief:': 'ملاحظاتي على موجز سابق:'
problems:
  Please correct the following: يرجى تصحيح ما يلي
tryAgain:
  You can send another enquiry {when}.: يمكنك إرسال استفسار آخر {when}.
reference:
  Your reference: رقمك المرجعي
mailInstead:
  Send it from your mail program: أرسلها من برنامج بريدك
mailCut:
  Only the start of your message fits in that email. Copy the rest into it.: لا تتسع رسالة البريد تلك إلا لبداية رسالتك. انسخ بقيتها إليها.
copyAll:
  Copy the whole message: انسخ الرسالة كاملة
copied:
  Copied: تم النسخ
mailSubject:
  Enquiry for ${company}: استفسار إلى ${company}
dismiss:
  Dismiss: إغلاق
needsScripts:
  This form needs JavaScript. You can also write to us at: يتطلب هذا النموذج تفعيل JavaScript. ويمكنك أيضا مراسلتنا على
backHome.label:
  Back to Home: العودة إلى الرئيسية
anyField.empty:
  Please fill in “{label}”: يرجى تعبئة حقل «{label}»
anyField.notChosen:
  Please choose an option for “{label}”: يرجى تحديد خيار في حقل «{label}»
anyField.notTicked:
  Please tick this box to continue: يرجى تحديد هذه الخانة للمتابعة
anyField.choose:
  Select one: اختر من القائمة
otherForms.submit:
  Send: أرسل
otherForms.smallPrint:
  We use these details only for what this form says.: لا نستخدم هذه البيانات إلا للغرض المذكور في هذا النموذج.
otherForms.sent.title:
  Thank you: شكرا لك
otherForms.sent.description:
  We have received your details.: وصلتنا بياناتك.
otherForms.byEmail:
  We email you a link to it.: نرسل رابطه إلى بريدك الإلكتروني.
otherForms.noEmail:
  We could not email you just now, so here is the link.: تعذر إرسال البريد إليك الآن، فإليك الرابط.
otherForms.download:
  Download the file: نزّل الملف
otherForms.closed:
  This form has closed.: أُغلق هذا النموذج.
